cyano_test(cli_cloudstack USES test_project test_fixtures Qt6::Sql)
add_dependencies(test_cli_cloudstack cyano)
