add_test(NAME layers COMMAND /usr/bin/python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/test_layers.py)
set_tests_properties(layers PROPERTIES ENVIRONMENT CMAKE=${CMAKE_COMMAND})
