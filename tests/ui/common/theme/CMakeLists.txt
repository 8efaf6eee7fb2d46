cyano_test(theme GUI USES ui_common_theme)
