cyano_library(USES core_hosts_scripts PRIVATE Qt6::Sql)
