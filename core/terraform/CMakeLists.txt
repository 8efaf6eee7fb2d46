cyano_library(USES core_workflow)
