# How the project's libraries, programs and tests are declared.

option(CYANO_WERROR "Treat compiler warnings as errors" OFF)
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers $<$<BOOL:${CYANO_WERROR}>:-Werror>)
# When it optimises, GCC 12 wrongly gives this for nested initialiser lists.
add_compile_options($<$<AND:$<CXX_COMPILER_ID:GNU>,$<NOT:$<CONFIG:Debug>>>:-Wno-maybe-uninitialized>)
# Nothing catches an exception, and most code only waits for a user, a host or a cloud. Leaving out the unwinding,
# and optimising for speed only the folders that the benchmarks spend their time in, halves the build.
add_compile_options(-fno-exceptions $<$<CONFIG:Release>:-Oz>)
set(CYANO_HOT_FOLDERS "core/base|core/blueprint/(yaml|dsl|layout)|core/deployment/(model|workflow|store)|ui/common/canvas")
set(CYANO_FOR_SPEED $<$<CONFIG:Release>:-O2>)
add_compile_options(-fno-semantic-interposition)
# Clang blames us for what libstdc++ 12 calls within std::stable_sort.
include(CheckCXXCompilerFlag)
set(_suppressions --warning-suppression-mappings=${CMAKE_CURRENT_LIST_DIR}/warnings.txt)
check_cxx_compiler_flag(${_suppressions} CYANO_HAS_SUPPRESSIONS)
add_compile_options($<$<BOOL:${CYANO_HAS_SUPPRESSIONS}>:${_suppressions}>)
include(CheckLinkerFlag)
check_linker_flag(CXX -fuse-ld=mold CYANO_HAS_MOLD)
add_link_options($<$<BOOL:${CYANO_HAS_MOLD}>:-fuse-ld=mold>)
add_compile_definitions(QT_RESTRICTED_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII QT_NO_FOREACH
                        QT_DISABLE_DEPRECATED_BEFORE=0x060400)
include_directories(${PROJECT_SOURCE_DIR})

# Most of a file's time goes on the templates of its headers, so the files of a folder are compiled in batches. A
# name at file scope must therefore be unique in its folder.
set(CMAKE_UNITY_BUILD ON CACHE BOOL "Compile the files of a folder in batches")
set(CMAKE_UNITY_BUILD_BATCH_SIZE 12 CACHE STRING "How many files a batch holds; 0 for the whole folder")
# GCC takes each file of a batch for a header, in which an anonymous namespace would be a mistake.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
# moc reads only a folder's own headers, so it need not wait for the libraries that the folder uses.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)

include(${CMAKE_CURRENT_LIST_DIR}/layers.cmake)

# For targets that CMake wants a source for, but that have none.
set(CYANO_EMPTY_SOURCE ${PROJECT_BINARY_DIR}/empty.cpp)
file(CONFIGURE OUTPUT ${CYANO_EMPTY_SOURCE} CONTENT "")

# Each precompiled header is built once, by a target of its own, and shared.
function(_cyano_precompiled_header name)
    cmake_parse_arguments(arg "" "" "HEADERS;LINKS" ${ARGN})
    add_library(pch_${name} OBJECT EXCLUDE_FROM_ALL ${CYANO_EMPTY_SOURCE})
    target_link_libraries(pch_${name} PRIVATE ${arg_LINKS})
    target_precompile_headers(pch_${name} PRIVATE ${arg_HEADERS})
endfunction()

set(_core_headers <algorithm> <functional> <memory> <optional> <variant> <vector>
    <QCoreApplication> <QDateTime> <QDir> <QFile> <QHash> <QMap> <QObject> <QProcess>
    <QRegularExpression> <QSet> <QStringList> <QTimer> <QUrl> <QVariant>
    <QCryptographicHash> <QDeadlineTimer> <QElapsedTimer> <QPointer> <map> <span> <unordered_map>
    <core/base/json.h> <core/base/threads.h> <core/base/tr.h> <core/blueprint/dsl/blueprint.h>
    <core/deployment/model/deployment_view.h>)
set(_gui_headers ${_core_headers} <QAbstractItemView> <QAction> <QApplication>
    <QBoxLayout> <QDialog> <QGraphicsItem> <QGraphicsView> <QKeyEvent> <QLabel> <QLineEdit> <QMenu>
    <QPainter> <QPushButton> <QStyledItemDelegate> <QToolButton>
    <QComboBox> <QFutureWatcher> <QListWidget> <QMainWindow> <QPlainTextEdit> <QStackedWidget>)
foreach(variant "" _hot _test)
    _cyano_precompiled_header(core${variant} HEADERS ${_core_headers} LINKS Qt6::Core)
    _cyano_precompiled_header(gui${variant} HEADERS ${_gui_headers} LINKS Qt6::Widgets)
endforeach()
foreach(kind core gui)
    target_compile_options(pch_${kind}_hot PRIVATE ${CYANO_FOR_SPEED})
    # Optimising a test takes far longer than it saves.
    target_compile_options(pch_${kind}_test PRIVATE -O0)
endforeach()

# The C++ files of the current folder.
function(cyano_sources out)
    file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp *.h)
    set(${out} ${sources} PARENT_SCOPE)
endfunction()

# Adds each folder below the current one that has a CMakeLists.txt.
function(cyano_add_folders)
    file(GLOB_RECURSE lists CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CMakeLists.txt)
    list(REMOVE_ITEM lists CMakeLists.txt)
    foreach(list IN LISTS lists)
        cmake_path(GET list PARENT_PATH folder)
        add_subdirectory(${folder})
    endforeach()
endfunction()

# Every library of core, for the programs that wire them together.
add_library(core_all INTERFACE)

# cyano_library([MOC] [USES ...] [PRIVATE ...])
# Makes the current folder a library named after its path: core/blueprint/dsl is core_blueprint_dsl.
function(cyano_library)
    cmake_parse_arguments(arg "MOC" "" "USES;PRIVATE" ${ARGN})
    cyano_sources(sources)
    file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR})
    string(REPLACE "/" "_" name ${folder})
    add_library(${name} STATIC ${sources})
    set_target_properties(${name} PROPERTIES AUTOMOC ${arg_MOC})
    target_link_libraries(${name} PUBLIC ${arg_USES} PRIVATE ${arg_PRIVATE})
    set(variant "")
    if(folder MATCHES "^(${CYANO_HOT_FOLDERS})$")
        set(variant _hot)
        target_compile_options(${name} PRIVATE ${CYANO_FOR_SPEED})
    endif()
    cyano_check_layers(${folder} ${sources})
    if(folder MATCHES "^core/")
        target_link_libraries(core_all INTERFACE ${name})
        target_link_libraries(${name} PUBLIC Qt6::Core)
        target_precompile_headers(${name} REUSE_FROM pch_core${variant})
    else()
        target_link_libraries(${name} PUBLIC Qt6::Widgets)
        target_precompile_headers(${name} REUSE_FROM pch_gui${variant})
    endif()
endfunction()

# cyano_test(NAME [GUI] [EXCEPT FILE...] USES ...)
# Makes the current folder one program of Qt Test classes, each registered with CYANO_TEST. GUI tests run offscreen.
function(cyano_test name)
    cmake_parse_arguments(arg "GUI" "" "EXCEPT;USES" ${ARGN})
    cyano_sources(sources)
    list(REMOVE_ITEM sources "" ${arg_EXCEPT})
    set(kind core)
    if(arg_GUI)
        set(kind gui)
    endif()
    add_executable(test_${name} ${sources})
    set_target_properties(test_${name} PROPERTIES AUTOMOC ON
                          RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
    target_link_libraries(test_${name} PRIVATE test_main_${kind} test_support ${arg_USES})
    target_compile_options(test_${name} PRIVATE -O0)
    target_precompile_headers(test_${name} REUSE_FROM pch_${kind}_test)
    add_test(NAME ${name} COMMAND test_${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT 600)
endfunction()
