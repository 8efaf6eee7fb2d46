cyano_library(MOC USES ui_document PRIVATE core_edit core_library core_secrets ui_cloud ui_source ui_theme Qt6::Concurrent)
