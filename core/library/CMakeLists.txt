cyano_library(USES core_dsl PRIVATE core_transport resources)
