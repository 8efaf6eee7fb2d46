cyano_test(cli_agentless USES core_store test_fixtures)
target_sources(test_cli_agentless PRIVATE ../deployments/project.cpp)
add_dependencies(test_cli_agentless cyano)
