cyano_test(cli_deployments USES core_store Qt6::Network Qt6::Sql)
add_dependencies(test_cli_deployments cyano)
