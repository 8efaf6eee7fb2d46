cyano_library(USES core_plugins_cloud PRIVATE core_hosts_fleet)
include(../gather.cmake)
cyano_gather(functions.h Functions allFunctions)
