cyano_library(MOC USES core_targets core_blueprint_library core_plugins_cloud core_system_transport
              PRIVATE core_system_secrets)
