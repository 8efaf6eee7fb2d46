cyano_library(MOC USES core_scripts Qt6::Network PRIVATE Qt6::Sql)
