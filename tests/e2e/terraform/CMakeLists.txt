cyano_sources(sources)
add_executable(test_window_terraform ${sources})
set_target_properties(test_window_terraform PROPERTIES AUTOMOC ON
                      RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
target_link_libraries(test_window_terraform PRIVATE test_main_gui test_support test_session test_project)
target_compile_options(test_window_terraform PRIVATE -O0)
target_precompile_headers(test_window_terraform REUSE_FROM pch_gui_test)
# The other class needs OpenTofu; see tests/terraform/with-tools.
add_test(NAME window_terraform COMMAND test_window_terraform DesignerTest)
