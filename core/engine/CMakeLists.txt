cyano_library(USES core_store core_secrets)
