add_executable(check_layout EXCLUDE_FROM_ALL check_layout.cpp real_cases.cpp ${PROJECT_SOURCE_DIR}/tests/core/blueprint/layout/faults.cpp)
set_target_properties(check_layout PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
target_link_libraries(check_layout PRIVATE core_blueprint_layout core_blueprint_library resources)
target_precompile_headers(check_layout REUSE_FROM pch_core)

add_executable(check_labels EXCLUDE_FROM_ALL check_labels.cpp real_cases.cpp ${PROJECT_SOURCE_DIR}/tests/core/blueprint/layout/faults.cpp)
set_target_properties(check_labels PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
target_link_libraries(check_labels PRIVATE test_session)
target_precompile_headers(check_labels REUSE_FROM pch_gui)
