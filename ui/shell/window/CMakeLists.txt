cyano_library(MOC USES ui_common_document ui_common_theme ui_console_run
              PRIVATE core_blueprint_edit ui_common_canvas ui_common_difference ui_common_installing ui_common_outline core_blueprint_library ui_console_pages ui_console_fleet ui_shell_help ui_designer_inspector ui_designer_library ui_designer_migration ui_designer_palette ui_designer_problems ui_common_source
                      ui_console_terraform qml_pages qml_pagesplugin core_system_transport resources Qt6::Qml)

# Each key builds and frees a whole snapshot, which takes a quarter less time with this allocator. A sanitizer has its own.
if(NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
    find_library(CYANO_MIMALLOC mimalloc REQUIRED)
    target_link_libraries(ui_shell_window INTERFACE ${CYANO_MIMALLOC})
endif()
