cyano_test(layout USES core_layout)
