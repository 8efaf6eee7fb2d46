# It needs PowerShell in $CYANO_PWSH, so it is no part of ctest.
cyano_sources(sources)
add_executable(test_windows_agent ${sources})
set_target_properties(test_windows_agent PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
target_link_libraries(test_windows_agent PRIVATE test_main_core test_agent_hosts resources)
target_compile_options(test_windows_agent PRIVATE -O0)

add_library(syslog_to_file MODULE syslog/to_file.cpp)
set_target_properties(syslog_to_file PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
add_dependencies(test_windows_agent syslog_to_file)
