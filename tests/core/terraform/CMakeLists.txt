cyano_test(terraform USES core_terraform)
