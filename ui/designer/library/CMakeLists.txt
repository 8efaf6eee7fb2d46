cyano_library(MOC USES core_base PRIVATE core_blueprint_library ui_common_theme Qt6::Concurrent)
