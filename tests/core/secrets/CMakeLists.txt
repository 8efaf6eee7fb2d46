cyano_test(secrets USES core_secrets)
