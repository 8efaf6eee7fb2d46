cyano_test(base USES core_system_platform)
