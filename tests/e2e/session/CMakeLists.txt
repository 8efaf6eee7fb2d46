cyano_sources(sources)
add_library(test_session STATIC ${sources})
target_link_libraries(test_session PUBLIC test_gui_support core_targets_local ui_shell_window ui_common_canvas ui_console_pages ui_designer_inspector ui_designer_palette
                      ui_designer_problems ui_common_source app_plugins PRIVATE Qt6::Quick Qt6::QuickWidgets)
target_precompile_headers(test_session REUSE_FROM pch_gui)
add_dependencies(test_session cyano)
