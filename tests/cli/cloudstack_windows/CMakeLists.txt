# It needs PowerShell in $CYANO_PWSH, so it is no part of ctest.
cyano_sources(sources)
add_executable(test_cloudstack_windows ${sources})
set_target_properties(test_cloudstack_windows PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
target_link_libraries(test_cloudstack_windows PRIVATE test_main_core test_project test_fixtures test_support)
target_compile_options(test_cloudstack_windows PRIVATE -O0)
add_dependencies(test_cloudstack_windows cyano)
