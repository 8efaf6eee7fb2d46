cyano_library(USES core_scripts)
