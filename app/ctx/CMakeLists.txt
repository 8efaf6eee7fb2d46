# Scripts call it many times, so it loads no library but the C one. It has a folder to itself, which goes on
# their PATH.
add_executable(ctx main.cpp)
target_link_libraries(ctx PRIVATE platform_without_qt)
target_link_options(ctx PRIVATE -static-libstdc++ -static-libgcc -Wl,--as-needed)
set_target_properties(ctx PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/cyano-scripts)
