cyano_library(MOC USES core_dsl core_layout core_library PRIVATE core_edit core_secrets Qt6::Concurrent)
