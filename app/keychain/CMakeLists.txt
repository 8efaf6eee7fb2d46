find_package(Qt6Keychain REQUIRED)

add_executable(cyano-keychain main.cpp)
target_link_libraries(cyano-keychain PRIVATE core_base qt6keychain)
