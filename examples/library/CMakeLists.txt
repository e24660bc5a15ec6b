cmake_minimum_required(VERSION 3.22)
project(referee LANGUAGES CXX)

find_package(campaign 1 REQUIRED)

add_executable(referee referee.cpp)
target_link_libraries(referee PRIVATE campaign::campaign)
