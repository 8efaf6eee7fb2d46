cyano_library(MOC USES core_targets core_blueprint_library
              PRIVATE core_plugins_cloud core_deployment_engine core_system_secrets core_system_transport)
