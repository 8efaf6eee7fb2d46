cyano_test(secrets USES core_system_secrets)
