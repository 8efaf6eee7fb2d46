# It needs a cloud, and so is not among the tests that ctest runs.
add_executable(test_openstack_example example_test.cpp)
target_link_libraries(test_openstack_example PRIVATE test_main_gui test_support test_session)
target_compile_options(test_openstack_example PRIVATE -O0)
target_precompile_headers(test_openstack_example REUSE_FROM pch_gui_test)
set_target_properties(test_openstack_example PROPERTIES AUTOMOC ON
                      RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
