cyano_library(MOC USES core_targets_manager ui_shell_window PRIVATE ui_console_run Qt6::Concurrent)
