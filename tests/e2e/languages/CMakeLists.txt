cyano_test(languages GUI USES test_session ui_shell_manager Qt6::Quick Qt6::QuickWidgets)
