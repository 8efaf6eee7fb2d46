cyano_test(yaml USES core_blueprint_yaml)
