cyano_library(MOC USES ui_document ui_theme core_layout PRIVATE core_edit core_library Qt6::Concurrent Qt6::Svg)
