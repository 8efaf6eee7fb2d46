find_package(LibArchive 3 REQUIRED)
find_package(OpenSSL 3 REQUIRED COMPONENTS Crypto)
include(${PROJECT_SOURCE_DIR}/scripts/cmake/libssh2.cmake)
find_library(GSSAPI_LIBRARY gssapi_krb5 REQUIRED)

cyano_library(MOC USES core_system_platform Qt6::Network
              PRIVATE cyano_libssh2 LibArchive::LibArchive OpenSSL::Crypto ${GSSAPI_LIBRARY})
