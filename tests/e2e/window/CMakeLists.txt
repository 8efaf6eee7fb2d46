cyano_test(window GUI USES test_session test_fixtures core_transport ui_help ui_library Qt6::Network)
add_dependencies(test_window cyanotype crash_victim)
