cyano_library(MOC USES core_hosts_listener)
