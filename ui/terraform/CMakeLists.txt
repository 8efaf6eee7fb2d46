cyano_library(MOC USES ui_run core_terraform)
