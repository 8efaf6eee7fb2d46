# The programs look for it beside themselves.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
file(CREATE_LINK ../../bin/cyano-ssh.so ${PROJECT_BINARY_DIR}/tests/bin/cyano-ssh.so SYMBOLIC)

cyano_add_folders()
