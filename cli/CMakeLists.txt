find_package(CLI11 2 REQUIRED)

add_executable(campaign)
campaign_settings(campaign)
campaign_add_sources(campaign .)
set_source_files_properties(main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(campaign PRIVATE campaign::campaign fmt::fmt CLI11::CLI11)
set_target_properties(campaign PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
