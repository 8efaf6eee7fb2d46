cyano_test(console_flows GUI USES test_session test_fixtures Qt6::Quick)
