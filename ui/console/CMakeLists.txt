cyano_library(MOC USES core_targets ui_canvas ui_theme PRIVATE core_edit Qt6::Concurrent)
