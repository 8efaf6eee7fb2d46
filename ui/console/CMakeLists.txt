cyano_library(MOC USES ui_run
              PRIVATE core_edit ui_details ui_fleet ui_log ui_source ui_terraform qml_pages qml_pagesplugin Qt6::Qml)
