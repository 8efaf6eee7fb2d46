cyano_test(accessibility GUI USES test_session Qt6::Quick Qt6::QuickWidgets)
add_test(NAME accessibility_doubled COMMAND test_accessibility)
set_tests_properties(accessibility_doubled PROPERTIES TIMEOUT 600 ENVIRONMENT QT_SCALE_FACTOR=2)
