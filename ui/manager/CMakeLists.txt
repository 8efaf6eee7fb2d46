cyano_library(MOC USES core_manager ui_shell PRIVATE ui_run Qt6::Concurrent)
