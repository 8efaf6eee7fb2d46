cyano_test(platform USES core_system_platform)
add_dependencies(test_platform cyano)
set_source_files_properties(platform_test.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON
                            COMPILE_DEFINITIONS CYANO_RUNS_DEPLOYMENTS=$<NOT:$<BOOL:${CYANO_UNSUPPORTED_PLATFORM}>>)
