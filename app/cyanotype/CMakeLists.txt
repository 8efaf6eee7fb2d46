cyano_sources(sources)
add_executable(cyanotype ${sources})
target_link_libraries(cyanotype PRIVATE core_targets_local ui_shell_window ui_shell_manager ui_common_canvas ui_common_difference app_plugins translations)
target_precompile_headers(cyanotype REUSE_FROM pch_gui)
set_source_files_properties(main.cpp PROPERTIES COMPILE_DEFINITIONS CYANO_VERSION="${PROJECT_VERSION}")
# Each run is a process of cyano.
add_dependencies(cyanotype cyano)
