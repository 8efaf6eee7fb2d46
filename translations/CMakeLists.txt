# Compiled into both programs as `:/translations/cyanotype_CODE.qm`. scripts/translations keeps the sources up to date.
# The German and Chinese ones are model-translated.
find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
file(GLOB catalogues CONFIGURE_DEPENDS *.ts)

add_library(translations STATIC ${CYANO_EMPTY_SOURCE})
target_link_libraries(translations PRIVATE Qt6::Core)
qt_add_translation(compiled ${catalogues} OPTIONS -silent -nounfinished)
qt_add_resources(translations translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled}
                 OPTIONS --no-compress)
