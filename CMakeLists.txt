cmake_minimum_required(VERSION 3.22)
project(campaign VERSION 1.0.0 DESCRIPTION "A referee for wargame map campaigns played over a forum" LANGUAGES CXX)

option(CAMPAIGN_WERROR "Treat compiler warnings as errors" OFF)
option(CAMPAIGN_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)

if(PROJECT_IS_TOP_LEVEL)
  include(CTest)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The build type" FORCE)
  endif()
endif()

include(GNUInstallDirs)
include(cmake/Settings.cmake)
include(cmake/Dependencies.cmake)

add_subdirectory(libcampaign)
add_subdirectory(cli)
if(PROJECT_IS_TOP_LEVEL AND BUILD_TESTING)
  add_subdirectory(tests)
endif()

include(cmake/Package.cmake)
