cyano_library(MOC USES ui_common_document core_plugins_cloud PRIVATE core_system_secrets Qt6::Concurrent)
