cyano_library(USES core_plugins_cloud core_blueprint_edit PRIVATE core_blueprint_migration core_hosts_fleet core_system_secrets)
include(../gather.cmake)
cyano_gather(kind.h Kind allKinds)
