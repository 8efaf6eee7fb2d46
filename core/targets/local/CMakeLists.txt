cyano_library(MOC USES core_targets
              PRIVATE core_hosts_fleet core_plugins_agent core_plugins_fabric core_plugins_openstack core_plugins_rehearsal
                      core_plugins_script core_plugins_utilities core_plugins_terraform core_plugins_cloudstack)
