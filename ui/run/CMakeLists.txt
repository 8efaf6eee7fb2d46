cyano_library(MOC USES core_debugger ui_canvas ui_theme Qt6::Concurrent)
