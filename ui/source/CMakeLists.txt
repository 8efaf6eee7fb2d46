cyano_library(MOC USES core_edit ui_document ui_theme PRIVATE core_library core_secrets)
