cyano_test(canvas GUI USES ui_designer_palette test_gui_support)
