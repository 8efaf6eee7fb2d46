cyano_library(MOC USES ui_document PRIVATE core_edit core_library ui_source ui_theme)
