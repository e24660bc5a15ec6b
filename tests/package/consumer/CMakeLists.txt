# A project that builds campaign as a part of itself, from the folder CHECKOUT or from the git URL REPOSITORY.
cmake_minimum_required(VERSION 3.22)
project(consumer LANGUAGES CXX)
include(CTest)

set(flags_before "${CMAKE_BUILD_TYPE} ${CMAKE_CXX_FLAGS}")
if(REPOSITORY)
  include(FetchContent)
  FetchContent_Declare(campaign GIT_REPOSITORY ${REPOSITORY} GIT_TAG ${COMMIT})
  FetchContent_MakeAvailable(campaign)
else()
  add_subdirectory(${CHECKOUT} campaign)
endif()

if(TARGET campaign OR TARGET test_support OR NOT flags_before STREQUAL "${CMAKE_BUILD_TYPE} ${CMAKE_CXX_FLAGS}")
  message(FATAL_ERROR "campaign added its program, its tests or its flags to this project")
endif()

add_executable(referee ${campaign_SOURCE_DIR}/examples/library/referee.cpp)
target_link_libraries(referee PRIVATE campaign::campaign)
