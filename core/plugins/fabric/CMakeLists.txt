cyano_library(USES core_agents)
