cyano_test(base USES core_base)
