cyano_test(cli_python USES test_project)
add_dependencies(test_cli_python cyano)
