cyano_library(USES core_hosts_registry Qt6::Network)
