cyano_library(MOC USES core_base Qt6::Network)
