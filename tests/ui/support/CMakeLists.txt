cyano_sources(sources)
add_library(test_gui_support STATIC ${sources})
target_link_libraries(test_gui_support PUBLIC test_support ui_document ui_theme)
target_precompile_headers(test_gui_support REUSE_FROM pch_gui)
