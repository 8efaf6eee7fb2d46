cyano_test(diff USES core_blueprint_diff core_blueprint_library)
target_sources(test_diff PRIVATE ../dsl/compiling.cpp)
add_dependencies(test_diff cyano)
