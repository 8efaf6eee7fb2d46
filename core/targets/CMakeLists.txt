cyano_library(MOC USES core_workflow PRIVATE core_plugins_script)
