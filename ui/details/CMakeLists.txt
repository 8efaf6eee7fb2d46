cyano_library(MOC USES ui_run)
