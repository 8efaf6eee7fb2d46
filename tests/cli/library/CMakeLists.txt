cyano_test(cli_library USES test_fixtures)
add_dependencies(test_cli_library cyano)
