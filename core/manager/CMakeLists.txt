cyano_library(MOC USES core_targets core_library
              PRIVATE core_agents core_cloud core_engine core_secrets core_transport)
