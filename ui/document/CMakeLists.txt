cyano_library(MOC USES core_dsl core_layout core_library PRIVATE core_edit Qt6::Concurrent)
