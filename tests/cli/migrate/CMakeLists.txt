add_test(NAME cli_migrate COMMAND /usr/bin/python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/test_migrate.py)
set_tests_properties(cli_migrate PROPERTIES TIMEOUT 600 ENVIRONMENT CYANO_PROGRAMS=${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
