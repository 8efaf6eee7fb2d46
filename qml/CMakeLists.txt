cyano_sources(sources)
cyano_check_layers(qml ${sources})
file(GLOB pages CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.qml)

add_library(qml_pages STATIC)
set_target_properties(qml_pages PROPERTIES AUTOMOC ON)
# The pages are too small to gain from being compiled to C++.
qt_add_qml_module(qml_pages URI Cyanotype VERSION 1.0 NO_CACHEGEN RESOURCE_PREFIX /qml DEPENDENCIES QtQuick
                  OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/Cyanotype SOURCES ${sources} QML_FILES ${pages})
# The generated registrations include each header by its bare name.
target_include_directories(qml_pages PRIVATE .)
target_link_libraries(qml_pages PUBLIC ui_common_theme PRIVATE Qt6::Quick Qt6::QuickWidgets)
