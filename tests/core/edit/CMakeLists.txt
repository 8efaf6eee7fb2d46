cyano_test(edit USES core_edit core_library yaml-cpp resources)
