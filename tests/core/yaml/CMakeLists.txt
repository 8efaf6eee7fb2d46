cyano_test(yaml USES core_yaml)
