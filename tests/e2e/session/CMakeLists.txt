cyano_sources(sources)
add_library(test_session STATIC ${sources})
target_link_libraries(test_session PUBLIC test_gui_support ui_shell ui_canvas ui_console ui_inspector ui_palette
                      ui_problems ui_source PRIVATE Qt6::Quick Qt6::QuickWidgets)
target_precompile_headers(test_session REUSE_FROM pch_gui)
add_dependencies(test_session cyano)
