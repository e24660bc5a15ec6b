# A sanitized build is never packaged, and is slow to compress.
if(UNIX AND CAMPAIGN_INSTALL AND NOT CAMPAIGN_SANITIZE)
  add_test(NAME package COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check ${PROJECT_BINARY_DIR})
  set_tests_properties(package PROPERTIES LABELS package)
endif()
