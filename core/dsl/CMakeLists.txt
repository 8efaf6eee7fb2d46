cyano_library(USES core_yaml)
