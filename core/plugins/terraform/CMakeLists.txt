cyano_library(USES core_engine PRIVATE core_agents core_terraform)
