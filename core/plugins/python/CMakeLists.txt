cyano_library(USES core_hosts_fleet)
