cyano_test(transport USES core_transport test_fixtures)
