cyano_test(window GUI USES test_session test_fixtures core_system_transport ui_shell_help ui_designer_library Qt6::Network)
add_dependencies(test_window cyanotype crash_victim)
