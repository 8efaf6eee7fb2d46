cyano_test(console GUI USES test_gui_support ui_canvas ui_console ui_log)
