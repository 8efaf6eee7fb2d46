cyano_sources(sources)
add_library(app_plugins STATIC ${sources})
target_link_libraries(app_plugins PUBLIC core_deployment_engine core_plugins_cloud
                      PRIVATE core_plugins_agent core_plugins_cloudstack core_plugins_components core_plugins_edge
                              core_plugins_fabric core_plugins_openstack core_plugins_python core_plugins_rehearsal
                              core_plugins_script core_plugins_terraform core_plugins_utilities)
target_precompile_headers(app_plugins REUSE_FROM pch_core)
