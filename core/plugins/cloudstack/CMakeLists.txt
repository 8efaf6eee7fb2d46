cyano_library(USES core_cloud PRIVATE core_agents)
include(../gather.cmake)
cyano_gather(functions.h Functions allFunctions)
