cyano_test(compiler USES core_library)
