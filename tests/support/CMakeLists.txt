add_library(test_support STATIC
    files.cpp files.h
    testing.cpp testing.h)
target_link_libraries(test_support PUBLIC Qt6::Test core_blueprint_dsl resources translations)
target_precompile_headers(test_support REUSE_FROM pch_core)
set_source_files_properties(files.cpp PROPERTIES COMPILE_DEFINITIONS
    "CYANO_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";CYANO_BIN_DIR=\"${CMAKE_RUNTIME_OUTPUT_DIRECTORY}\"")

add_library(test_main_core OBJECT core_main.cpp)
target_link_libraries(test_main_core PUBLIC test_support)
target_precompile_headers(test_main_core REUSE_FROM pch_core)

add_library(test_main_gui OBJECT gui_main.cpp)
target_link_libraries(test_main_gui PUBLIC test_support Qt6::Widgets)
target_precompile_headers(test_main_gui REUSE_FROM pch_gui)
