cyano_library(MOC USES core_targets ui_console_run PRIVATE core_system_transport qml_pages Qt6::Qml)
