add_test(NAME editors COMMAND /usr/bin/python3 -B -m unittest discover -s ${CMAKE_CURRENT_SOURCE_DIR})
set_tests_properties(editors PROPERTIES TIMEOUT 600 ENVIRONMENT CYANO_PROGRAMS=${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
