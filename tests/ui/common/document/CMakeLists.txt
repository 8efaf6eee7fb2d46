cyano_test(document GUI USES test_gui_support)
