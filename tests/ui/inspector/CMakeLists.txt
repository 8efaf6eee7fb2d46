cyano_test(inspector GUI USES ui_inspector test_gui_support resources)
