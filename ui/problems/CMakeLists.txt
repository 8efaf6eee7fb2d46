cyano_library(MOC USES ui_document ui_theme PRIVATE ui_library)
