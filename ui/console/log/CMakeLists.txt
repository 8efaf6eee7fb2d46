cyano_library(MOC USES ui_console_run)
