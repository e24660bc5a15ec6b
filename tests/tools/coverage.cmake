# Read by `coverage` as the project starts. Only the rules are instrumented, once their target exists.
cmake_language(DEFER CALL target_compile_options campaign_rules PRIVATE --coverage -fprofile-update=atomic)
cmake_language(DEFER CALL target_link_options campaign_rules INTERFACE --coverage)

# The linker keeps the first copy that it meets of an inline function, so the instrumented objects must come first.
cmake_language(DEFER CALL target_link_options campaign PRIVATE $<TARGET_OBJECTS:campaign_rules>)
