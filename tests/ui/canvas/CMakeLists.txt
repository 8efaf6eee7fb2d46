cyano_test(canvas GUI USES ui_palette test_gui_support)
