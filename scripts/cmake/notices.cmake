# Sets CYANO_NOTICES to the licence texts of what is compiled into the programs, as those libraries supply them.
set(CYANO_NOTICES)

function(_cyano_notice name file)
    if(EXISTS ${file})
        configure_file(${file} ${PROJECT_BINARY_DIR}/notices/${name}.txt COPYONLY)
        set(CYANO_NOTICES ${CYANO_NOTICES} ${PROJECT_BINARY_DIR}/notices/${name}.txt PARENT_SCOPE)
    endif()
endfunction()

_cyano_notice(libssh2 ${CYANO_LIBSSH2}/share/doc/libssh2/COPYING)
_cyano_notice(nlohmann-json ${nlohmann_json_DIR}/../../doc/nlohmann-json3-dev/copyright)
