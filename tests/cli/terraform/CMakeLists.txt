cyano_test(cli_terraform USES test_project)
