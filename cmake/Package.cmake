install(TARGETS campaign)
