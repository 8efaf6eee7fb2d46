cyano_test(cli_edit USES core_base)
add_dependencies(test_cli_edit cyano)
