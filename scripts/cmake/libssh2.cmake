# Makes cyano-ssh.so, the module from which libssh2 is loaded on first use, and sets CYANO_LIBSSH2_INCLUDES.
# Before 1.11 libssh2 cannot use RSA with current servers, so an older system's is only the last resort.

set(CYANO_LIBSSH2 ${PROJECT_BINARY_DIR}/libssh2 CACHE PATH "Where scripts/build-libssh2 installs, or has installed")
set(archive ${CYANO_LIBSSH2}/lib/libssh2.a)

pkg_check_modules(libssh2 QUIET IMPORTED_TARGET libssh2)
if(NOT EXISTS ${archive} AND NOT libssh2_VERSION VERSION_GREATER_EQUAL 1.11)
    message(STATUS "Building libssh2 from Debian's source")
    execute_process(COMMAND ${PROJECT_SOURCE_DIR}/scripts/build-libssh2 ${CYANO_LIBSSH2})
endif()

add_library(cyano-ssh MODULE ${CYANO_EMPTY_SOURCE})
set_target_properties(cyano-ssh PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
if(EXISTS ${archive})
    set(CYANO_LIBSSH2_INCLUDES ${CYANO_LIBSSH2}/include)
    target_link_libraries(cyano-ssh PRIVATE $<LINK_LIBRARY:WHOLE_ARCHIVE,${archive}> OpenSSL::Crypto)
    # Another libssh2 may be in the process, brought by a desktop's plugin.
    target_link_options(cyano-ssh PRIVATE LINKER:-Bsymbolic)
elseif(libssh2_FOUND)
    if(libssh2_VERSION VERSION_LESS 1.11)
        message(WARNING "Using libssh2 ${libssh2_VERSION}, with which RSA keys fail. Configure again to retry the build.")
    endif()
    set(CYANO_LIBSSH2_INCLUDES ${libssh2_INCLUDE_DIRS})
    target_link_libraries(cyano-ssh PRIVATE PkgConfig::libssh2)
    target_link_options(cyano-ssh PRIVATE LINKER:--no-as-needed)
else()
    message(FATAL_ERROR "libssh2 1.11 is needed, and could not be built.")
endif()
