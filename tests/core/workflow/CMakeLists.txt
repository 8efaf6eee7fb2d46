cyano_test(workflow USES core_workflow core_library)
