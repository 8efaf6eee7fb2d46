cyano_library(USES core_base)
