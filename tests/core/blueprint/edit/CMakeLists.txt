cyano_test(edit USES core_blueprint_edit core_blueprint_library yaml-cpp resources)
# yaml-cpp throws when it refuses a text.
set_source_files_properties(random_edits_test.cpp PROPERTIES COMPILE_OPTIONS -fexceptions SKIP_PRECOMPILE_HEADERS ON)
