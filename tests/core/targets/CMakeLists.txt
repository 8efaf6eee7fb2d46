cyano_test(targets USES core_targets core_library)
add_dependencies(test_targets cyano)
