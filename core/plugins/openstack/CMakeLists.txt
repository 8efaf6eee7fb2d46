cyano_library(USES core_cloud core_edit PRIVATE core_agents core_secrets)
include(../gather.cmake)
cyano_gather(kind.h Kind allKinds)
