cyano_test(source GUI USES ui_common_source test_gui_support resources)
