cyano_test(console_flows GUI USES test_session test_project ui_console_log Qt6::Quick)
