cyano_test(cli_components USES test_project test_fixtures core_deployment_engine Qt6::Network Qt6::Sql)
