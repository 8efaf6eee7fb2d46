# Which folder may include which. Configuring fails on an include that breaks these rules.

# A folder may use only folders in rows above its own.
set(CYANO_LAYERS
    "core/base"
    "core/system/platform"
    "core/system/(transport|secrets)"
    "core/blueprint/yaml"
    "core/blueprint/dsl"
    "core/blueprint/(library|edit|layout|diff)"
    "core/blueprint/(assist|migration)"
    "core/blueprint/lsp"
    "core/deployment/model"
    "core/deployment/workflow"
    "core/deployment/store"
    "core/deployment/engine"
    "core/deployment/debugger"
    "core/hosts/rest"
    "core/hosts/scripts"
    "core/hosts/registry"
    "core/hosts/protocol"
    "core/hosts/listener"
    "core/hosts/fleet"
    "core/plugins/(cloud|terraform/formats)"
    "core/plugins/[a-z_]+"
    "core/targets"
    "core/targets/(local|manager)"
    "ui/common/theme"
    "ui/common/(document|installing)|qml"
    "ui/common/(canvas|outline|source)"
    "ui/common/difference"
    "ui/designer/(cloud|library|migration)|ui/console/run"
    "ui/designer/(inspector|palette|problems)|ui/console/(details|log|fleet|terraform)"
    "ui/console/pages"
    "ui/shell/help"
    "ui/shell/window"
    "ui/shell/manager")

# Whatever the rows allow, a folder that matches the left side may not use one that matches the right, unless
# that also matches what follows "but".
set(CYANO_KEPT_APART
    "core/targets(/.*)? -> core/plugins/.* but core/plugins/cloud"
    "ui/.*|qml -> core/plugins/.* but core/plugins/(cloud|terraform/formats)"
    "ui/designer/.* -> ui/console/.*"
    "ui/console/.* -> ui/designer/.*"
    "ui/.*|qml|core/targets|core/targets/manager -> core/deployment/(store|engine)|core/hosts/.*"
    "ui/(common|designer|console)/.*|ui/shell/(help|window)|qml -> core/targets/manager"
    "ui/.*|qml -> core/targets/local")

function(_cyano_layer_of folder out)
    set(index 0)
    foreach(row IN LISTS CYANO_LAYERS)
        if(folder MATCHES "^(${row})$")
            set(${out} ${index} PARENT_SCOPE)
            return()
        endif()
        math(EXPR index "${index} + 1")
    endforeach()
    message(FATAL_ERROR "${folder} is in no layer; see scripts/cmake/layers.cmake")
endfunction()

function(_cyano_may_use folder used out)
    _cyano_layer_of(${folder} own)
    _cyano_layer_of(${used} other)
    set(${out} FALSE PARENT_SCOPE)
    foreach(rule IN LISTS CYANO_KEPT_APART)
        string(REGEX REPLACE " (->|but) " ";" parts "${rule} but nothing")
        list(POP_FRONT parts user forbidden excepted)
        if(folder MATCHES "^(${user})$" AND used MATCHES "^(${forbidden})$" AND NOT used MATCHES "^(${excepted})$")
            return()
        endif()
    endforeach()
    if(other LESS own)
        set(${out} TRUE PARENT_SCOPE)
    endif()
endfunction()

# The headers of portable libraries. Any other that ends in .h is taken to be the system's.
set(CYANO_PORTABLE_HEADERS
    "[A-Za-z_]+" "Qt[A-Za-z]+/.*" "qt6keychain/.*" "yaml\\.h" "yaml-cpp/.*" "nlohmann/.*" "archive(_entry)?\\.h"
    "openssl/.*" "libssh2\\.h" "gssapi/.*")

# cyano_check_portable(FOLDER SOURCE...)
# Only core/system/platform/linux may include the system's headers, read /proc or ask which system it is built for.
function(cyano_check_portable folder)
    list(JOIN CYANO_PORTABLE_HEADERS "|" portable)
    foreach(source IN LISTS ARGN)
        file(STRINGS ${source} lines ENCODING UTF-8 REGEX "^ *# *include *<|^ *# *(el)?if.*(Q_OS_|__linux)|\"/proc[/\"]")
        foreach(line IN LISTS lines)
            if(NOT line MATCHES "include *<(${portable})>" OR line MATCHES "<csignal>")
                message(FATAL_ERROR "${folder}/${source} is not portable: ${line}\n"
                                    "Put the call behind core/system/platform; see scripts/cmake/layers.cmake")
            endif()
        endforeach()
    endforeach()
endfunction()

# cyano_check_layers(FOLDER SOURCE...)
function(cyano_check_layers folder)
    cyano_check_portable(${folder} ${ARGN})
    set(allowed ${folder})
    foreach(source IN LISTS ARGN)
        file(STRINGS ${source} lines REGEX "^#include \".*/")
        list(TRANSFORM lines REPLACE "^#include \"(.*)/[^/]*\".*" "\\1")
        list(REMOVE_DUPLICATES lines)
        list(REMOVE_ITEM lines ${allowed})
        foreach(used IN LISTS lines)
            _cyano_may_use(${folder} ${used} may)
            if(NOT may)
                message(FATAL_ERROR "${folder}/${source} may not use ${used}; see scripts/cmake/layers.cmake")
            endif()
            list(APPEND allowed ${used})
        endforeach()
    endforeach()
endfunction()
