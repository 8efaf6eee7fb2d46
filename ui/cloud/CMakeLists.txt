cyano_library(MOC USES ui_document core_plugins_openstack PRIVATE core_secrets Qt6::Concurrent)
