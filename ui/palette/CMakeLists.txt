cyano_library(MOC USES ui_canvas PRIVATE ui_cloud Qt6::Concurrent)
