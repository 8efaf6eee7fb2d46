cyano_test(cli_manager USES test_project test_fixtures)
