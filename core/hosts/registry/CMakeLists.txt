cyano_library(MOC USES core_hosts_scripts PRIVATE Qt6::Sql)
