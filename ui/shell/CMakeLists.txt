cyano_library(MOC USES ui_document ui_theme core_targets
              PRIVATE core_edit ui_canvas ui_console ui_fleet ui_help ui_inspector ui_library ui_palette ui_problems ui_source
                      ui_terraform qml_pages qml_pagesplugin core_transport resources Qt6::Concurrent Qt6::Qml)
