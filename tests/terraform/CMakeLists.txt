# It needs OpenTofu, so it is no part of ctest; see `with-tools`.
cyano_sources(sources)
add_executable(test_opentofu EXCLUDE_FROM_ALL ${sources})
set_target_properties(test_opentofu PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
target_link_libraries(test_opentofu PRIVATE test_main_core test_project test_fixtures core_terraform Qt6::Network)
target_compile_options(test_opentofu PRIVATE -O0)
