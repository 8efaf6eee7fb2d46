# The headers here show no system type, and each subfolder implements them. Nothing else depends on the choice, so
# changing it costs one small library and a relink.
string(COMPARE NOTEQUAL ${CMAKE_SYSTEM_NAME} Linux elsewhere)
option(CYANO_UNSUPPORTED_PLATFORM "Build as for a system on which deployments cannot run" ${elsewhere})
set(implementation linux)
if(CYANO_UNSUPPORTED_PLATFORM)
    set(implementation unsupported)
endif()

cyano_library(USES core_base)
file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${implementation}/*.cpp ${implementation}/*.h)
list(REMOVE_ITEM sources ${implementation}/without_qt.cpp)
target_sources(core_system_platform PRIVATE ${sources})
add_library(platform_without_qt STATIC ${implementation}/without_qt.cpp)

if(CYANO_UNSUPPORTED_PLATFORM)
    cyano_check_portable(core/system/platform ${sources} unsupported/without_qt.cpp)
    # It has no use for the classes' members.
    target_compile_options(core_system_platform PRIVATE $<$<CXX_COMPILER_ID:Clang>:-Wno-unused-private-field>)
endif()
