cyano_test(fleet GUI USES test_session test_fixtures ui_console_fleet Qt6::Quick)
