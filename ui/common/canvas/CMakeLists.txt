cyano_library(MOC USES ui_common_document ui_common_theme core_blueprint_layout PRIVATE core_blueprint_edit core_blueprint_library Qt6::Concurrent Qt6::Svg)
