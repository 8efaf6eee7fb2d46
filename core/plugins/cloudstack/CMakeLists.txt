cyano_library(USES core_cloud PRIVATE core_agents)
