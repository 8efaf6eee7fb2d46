find_package(Qt6 REQUIRED COMPONENTS DBus)
cyano_library(MOC PRIVATE core_base core_blueprint_dsl Qt6::Svg Qt6::DBus)

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(ui_common_theme icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${icons})
