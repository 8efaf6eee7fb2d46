cyano_library(USES core_targets PRIVATE core_engine)
