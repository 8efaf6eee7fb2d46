cyano_library(MOC USES core_agents ui_run PRIVATE qml_pages Qt6::Qml)
