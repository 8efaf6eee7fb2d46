cyano_test(theme GUI USES ui_theme)
