cyano_test(targets USES core_targets core_library Qt6::Network)
add_dependencies(test_targets cyano)
