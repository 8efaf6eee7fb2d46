cyano_test(source GUI USES ui_source test_gui_support resources)
