cyano_library(MOC USES ui_common_theme)

file(GLOB_RECURSE pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/*.png)
qt_add_resources(ui_shell_help manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${pages} ${PROJECT_SOURCE_DIR}/LICENSE)
if(CYANO_NOTICES)
    qt_add_resources(ui_shell_help notices PREFIX / BASE ${PROJECT_BINARY_DIR} FILES ${CYANO_NOTICES})
endif()
