cyano_library(MOC USES core_targets ui_console_run PRIVATE qml_pages Qt6::Qml)
