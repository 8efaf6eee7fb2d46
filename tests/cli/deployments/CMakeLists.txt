# Also for the other tests that deploy with the real `cyano`.
add_library(test_project STATIC project.cpp project.h)
target_link_libraries(test_project PUBLIC test_support)
target_compile_options(test_project PRIVATE -O0)
target_precompile_headers(test_project REUSE_FROM pch_core_test)
add_dependencies(test_project cyano)

cyano_test(cli_deployments EXCEPT project.cpp USES test_project core_deployment_engine Qt6::Network Qt6::Sql)
