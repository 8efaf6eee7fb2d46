# What every kind of host must pass; tests/cli/agents and agents_windows each say which kinds there are.
cyano_sources(sources)
add_library(test_agent_hosts OBJECT ${sources})
set_target_properties(test_agent_hosts PROPERTIES AUTOMOC ON)
target_link_libraries(test_agent_hosts PUBLIC test_project test_fixtures test_support core_hosts_fleet)
target_compile_options(test_agent_hosts PRIVATE -O0)
add_dependencies(test_agent_hosts cyano)
