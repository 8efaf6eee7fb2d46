# Lists a plugin's resource types for it, so that a new one is a new file and nothing else. Objects that
# register themselves would be left out of a static library, and would slow the start of every command.

# cyano_gather(HEADER TYPE LIST)
# Defines `const QList<TYPE> &LIST()`, which HEADER declares. It holds the result of every function
# `TYPE name()` in the current folder, by name.
function(cyano_gather header type list)
    cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME plugin)
    cyano_sources(sources)
    set(output ${CMAKE_CURRENT_BINARY_DIR}/gathered.cpp)
    add_custom_command(OUTPUT ${output}
                       COMMAND ${CMAKE_COMMAND} -Dplugin=${plugin} -Dheader=${header} -Dtype=${type} -Dlist=${list}
                               -Doutput=${output} -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
                       WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
                       DEPENDS ${sources} ${CMAKE_CURRENT_FUNCTION_LIST_FILE} VERBATIM)
    target_sources(core_plugins_${plugin} PRIVATE ${output})
endfunction()

if(CMAKE_SCRIPT_MODE_FILE)
    file(GLOB sources *.cpp)
    set(makers)
    foreach(source IN LISTS sources)
        file(STRINGS ${source} lines REGEX "^${type} [A-Za-z0-9]+\\(\\)$")
        list(APPEND makers ${lines})
    endforeach()
    list(SORT makers)
    list(JOIN makers ";\n" declarations)
    list(TRANSFORM makers REPLACE "^${type} " "")
    list(JOIN makers ", " calls)
    file(WRITE ${output} "#include \"core/plugins/${plugin}/${header}\"

namespace cyano::${plugin} {

${declarations};

const QList<${type}> &${list}()
{
    static const QList<${type}> all = {${calls}};
    return all;
}

}
")
endif()
