cmake_minimum_required(VERSION 3.25)
project(consumer CXX)

if(YAMS_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(yams GIT_REPOSITORY ${YAMS_GIT_URL} GIT_TAG main)
  FetchContent_MakeAvailable(yams)
else()
  find_package(yams 1.0 REQUIRED)
endif()

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE yams::core)
