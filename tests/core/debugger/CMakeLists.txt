cyano_test(debugger USES core_debugger core_library)
add_dependencies(test_debugger cyano)
