cyano_test(ui_library GUI USES ui_library test_gui_support test_fixtures)
