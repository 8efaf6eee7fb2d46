cyano_library(USES core_engine core_transport)
