# What `cmake --install` and `cpack -G DEB` put where.
include(GNUInstallDirs)

set(_id org.cyanotype.Cyanotype)
set(_desktop ${PROJECT_SOURCE_DIR}/resources/desktop)
set(_data ${CMAKE_INSTALL_DATADIR})
set(_docs ${_data}/doc/cyanotype)

# The programs find one another in their own folder, as in build/bin, so the tree works wherever it is unpacked.
set(_programs lib/cyanotype)
install(TARGETS cyanotype cyano cyano-keychain DESTINATION ${_programs})
install(TARGETS ctx DESTINATION ${_programs}/cyano-scripts)
file(RELATIVE_PATH _from_bin /${CMAKE_INSTALL_BINDIR} /${_programs})
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/links)
foreach(program cyanotype cyano)
    file(CREATE_LINK ${_from_bin}/${program} ${PROJECT_BINARY_DIR}/links/${program} SYMBOLIC)
    install(FILES ${PROJECT_BINARY_DIR}/links/${program} TYPE BIN)
    install(FILES ${_desktop}/cyano.bash DESTINATION ${_data}/bash-completion/completions RENAME ${program})
endforeach()

install(FILES ${_desktop}/cyano.zsh DESTINATION ${_data}/zsh/vendor-completions RENAME _cyano)
install(FILES ${_desktop}/cyano.fish DESTINATION ${_data}/fish/vendor_completions.d)
install(FILES ${_desktop}/${_id}.desktop DESTINATION ${_data}/applications)
install(FILES ${_desktop}/${_id}.metainfo.xml DESTINATION ${_data}/metainfo)
install(FILES resources/icons/cyanotype.svg DESTINATION ${_data}/icons/hicolor/scalable/apps RENAME ${_id}.svg)
install(DIRECTORY resources/examples DESTINATION ${_data}/cyanotype USE_SOURCE_PERMISSIONS)
install(DIRECTORY docs/ DESTINATION ${_docs})
install(FILES LICENSE DESTINATION ${_docs} RENAME copyright)
install(FILES ${CYANO_NOTICES} DESTINATION ${_docs}/notices)

# cyano describes its own commands, so that its manual page cannot fall behind them.
install(CODE "
    set(version ${PROJECT_VERSION})
    execute_process(COMMAND \"${CMAKE_COMMAND}\" -E env LANGUAGE=en \"$<TARGET_FILE:cyano>\" manual-sections
                    OUTPUT_VARIABLE commands OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    foreach(page cyano.1 cyanotype.1)
        set(made \"${PROJECT_BINARY_DIR}/man/\${page}\")
        configure_file(\"${_desktop}/\${page}.in\" \"\${made}\" @ONLY)
        file(ARCHIVE_CREATE OUTPUT \"\${made}.gz\" PATHS \"\${made}\" FORMAT raw COMPRESSION GZip COMPRESSION_LEVEL 9)
    endforeach()")
# Made now, so that `sudo cmake --install` leaves no folder that its user cannot clean.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/man)
install(FILES ${PROJECT_BINARY_DIR}/man/cyano.1.gz ${PROJECT_BINARY_DIR}/man/cyanotype.1.gz
        DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

# dpkg-shlibdeps finds what is linked, and the first group of packages.txt is what is loaded or started later.
set(_packages ${PROJECT_SOURCE_DIR}/scripts/packages.txt)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${_packages})
file(READ ${_packages} _needed)
string(REGEX REPLACE "#[^\n]*" "" _needed "${_needed}")
string(REGEX MATCH "\\[run\\]([^[]*)" _needed "${_needed}")
string(REGEX MATCHALL "[^ \n]+" _needed "${CMAKE_MATCH_1}")
list(JOIN _needed ", " CPACK_DEBIAN_PACKAGE_DEPENDS)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME cyanotype)
set(CPACK_PACKAGE_CONTACT "Cyanotype maintainers <maintainers@cyanotype.invalid>")
set(CPACK_PACKAGE_DESCRIPTION "Draw a blueprint on a canvas that edits your own YAML, see each mistake
explained, and deploy it with live logs and breakpoints. It needs no server.
The cyano command does the same in a terminal.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "gnome-keyring | libkf5wallet-bin")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "git, opentofu")
include(CPack)
