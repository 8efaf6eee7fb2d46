cyano_add_folders()
