cyano_library(MOC USES core_base PRIVATE core_library ui_theme Qt6::Concurrent)
