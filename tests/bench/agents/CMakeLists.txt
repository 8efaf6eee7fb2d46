add_executable(bench_agents EXCLUDE_FROM_ALL bench_agents.cpp ../../cli/agents_support/hosted.cpp)
set_target_properties(bench_agents PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
target_link_libraries(bench_agents PRIVATE core_targets_local core_hosts_fleet test_project test_fixtures test_support resources)
add_dependencies(bench_agents cyano)
