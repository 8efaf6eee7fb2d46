cyano_library(USES core_dsl)
