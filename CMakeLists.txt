cmake_minimum_required(VERSION 3.25)
project(Cyanotype VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "Designer and deployment console for Cloudify blueprints")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Concurrent Network Sql Widgets Svg Quick QuickWidgets Test)
find_package(yaml-cpp REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(libyaml REQUIRED IMPORTED_TARGET yaml-0.1)

include(CTest)
include(scripts/cmake/targets.cmake)

add_subdirectory(resources)
add_subdirectory(translations)
add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(qml)
add_subdirectory(app)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
