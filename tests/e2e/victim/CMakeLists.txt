add_executable(crash_victim main.cpp)
target_link_libraries(crash_victim PRIVATE test_session)
target_precompile_headers(crash_victim REUSE_FROM pch_gui)
set_target_properties(crash_victim PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
