cyano_test(targets USES app_plugins core_targets_local core_blueprint_library Qt6::Network)
add_dependencies(test_targets cyano)
