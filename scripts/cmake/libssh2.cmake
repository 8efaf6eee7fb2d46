# Makes the target cyano_libssh2: the system's libssh2 if it is new enough, or else one built from Debian's source.
# Before 1.11 libssh2 cannot use RSA with current servers, and 1.11.0 is open to the Terrapin attack.

set(CYANO_LIBSSH2 ${PROJECT_BINARY_DIR}/libssh2 CACHE PATH "Where scripts/build-libssh2 installs, or has installed")
set(archive ${CYANO_LIBSSH2}/lib/libssh2.a)

pkg_check_modules(libssh2 QUIET IMPORTED_TARGET libssh2)
if(NOT EXISTS ${archive} AND NOT libssh2_VERSION VERSION_GREATER_EQUAL 1.11.1)
    message(STATUS "Building libssh2 from Debian's source")
    execute_process(COMMAND ${PROJECT_SOURCE_DIR}/scripts/build-libssh2 ${CYANO_LIBSSH2})
endif()

add_library(cyano_libssh2 INTERFACE)
if(EXISTS ${archive})
    file(STRINGS ${CYANO_LIBSSH2}/include/libssh2.h version REGEX "^#define LIBSSH2_VERSION ")
    string(REGEX MATCH "[0-9]+\\.[0-9.]+" version "${version}")
    target_include_directories(cyano_libssh2 SYSTEM INTERFACE ${CYANO_LIBSSH2}/include)
    target_link_libraries(cyano_libssh2 INTERFACE ${archive} OpenSSL::Crypto)
else()
    set(version ${libssh2_VERSION})
    target_link_libraries(cyano_libssh2 INTERFACE PkgConfig::libssh2)
endif()
if(NOT "${version}" VERSION_GREATER_EQUAL 1.11.1)
    message(FATAL_ERROR "libssh2 1.11.1 or later is needed, but the version found is '${version}'. Install a newer one, "
                        "or run scripts/build-libssh2 ${CYANO_LIBSSH2} and configure again.")
endif()
