cyano_test(cli_blueprints USES core_base)
add_dependencies(test_cli_blueprints cyano)
