cyano_test(transport USES core_system_transport test_fixtures)
# Only the slow unwinder sees through OpenSSL, to the callers that tests/support/leaks.supp names.
set_tests_properties(transport PROPERTIES ENVIRONMENT_MODIFICATION ASAN_OPTIONS=string_append::fast_unwind_on_malloc=0)
