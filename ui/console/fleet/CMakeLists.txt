cyano_library(MOC USES core_hosts_fleet ui_console_run PRIVATE qml_pages Qt6::Qml)
