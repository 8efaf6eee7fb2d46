cyano_test(library USES core_library test_fixtures)
