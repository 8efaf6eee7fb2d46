cyano_library(MOC USES ui_common_canvas PRIVATE ui_designer_cloud)
