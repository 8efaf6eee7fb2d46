cyano_test(layout USES core_blueprint_layout)
