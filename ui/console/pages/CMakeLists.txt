cyano_library(MOC USES ui_console_run
              PRIVATE core_system_secrets ui_common_difference ui_common_installing ui_common_outline core_blueprint_library core_blueprint_edit ui_console_details ui_console_fleet ui_console_log ui_common_source ui_console_terraform qml_pages qml_pagesplugin Qt6::Qml)
