# Debian's packages serve the system's Python, which need not be the first on the PATH.
find_program(CAMPAIGN_PYTHON python3 HINTS /usr/bin)
mark_as_advanced(CAMPAIGN_PYTHON)
if(CAMPAIGN_PYTHON)
  add_test(NAME schemas COMMAND ${CAMPAIGN_PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/check_schemas.py $<TARGET_FILE:campaign>)
endif()
