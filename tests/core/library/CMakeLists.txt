cyano_test(library USES core_library core_transport test_fixtures)
