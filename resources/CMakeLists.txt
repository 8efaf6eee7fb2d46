# Files compiled into both programs, under the same path as here: `:/definitions/...`.
file(GLOB_RECURSE embedded CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
     agents/* definitions/* examples/* runtime/* templates/*)

add_library(resources STATIC ${CYANO_EMPTY_SOURCE})
target_link_libraries(resources PRIVATE Qt6::Core)
qt_add_resources(resources core_resources PREFIX / FILES ${embedded} OPTIONS --no-compress)
