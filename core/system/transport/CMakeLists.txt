# Only their headers: the libraries are loaded on first use.
find_package(LibArchive 3 REQUIRED)
find_package(OpenSSL 3 REQUIRED COMPONENTS Crypto)
include(${PROJECT_SOURCE_DIR}/scripts/cmake/libssh2.cmake)

find_library(GSSAPI_LIBRARY gssapi_krb5 REQUIRED)

cyano_library(MOC USES core_system_platform Qt6::Network PRIVATE ${GSSAPI_LIBRARY})
target_include_directories(core_system_transport SYSTEM PRIVATE ${LibArchive_INCLUDE_DIRS} ${OPENSSL_INCLUDE_DIR}
                           ${CYANO_LIBSSH2_INCLUDES})
add_dependencies(core_system_transport cyano-ssh)
