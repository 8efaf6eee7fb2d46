cyano_test(manager_window GUI USES test_session test_fixtures ui_manager ui_run)
