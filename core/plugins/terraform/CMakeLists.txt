cyano_library(USES core_engine)
