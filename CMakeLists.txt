cmake_minimum_required(VERSION 3.25)
project(yams VERSION 1.0.0 DESCRIPTION "Yam's and 2048, in the console and the browser" LANGUAGES CXX)

# A project that takes the core through FetchContent gets the core alone.
option(YAMS_BUILD_PROGRAM "Build the yams program, or the WASM module" ${PROJECT_IS_TOP_LEVEL})
option(YAMS_BUILD_TESTS "Build the tests and benchmarks" ${PROJECT_IS_TOP_LEVEL})
option(YAMS_WERROR "Treat warnings as errors" ${PROJECT_IS_TOP_LEVEL})
option(YAMS_UNITY "Compile the sources in a few large batches" ON)
option(YAMS_FUZZ "Instrument everything for libFuzzer, which needs clang" OFF)
set(YAMS_MAKE "" CACHE STRING "The make that the program runs when it needs a page not yet built")
set(YAMS_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address;undefined")

include(GNUInstallDirs)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME program)
include(cmake/Options.cmake)
include(cmake/Dependencies.cmake)

add_subdirectory(core)
# In both libraries, the folders that use nlohmann_json go together: it is the slowest to compile.
yams_batch(yams_core base g2048 play record view)

if(YAMS_BUILD_PROGRAM AND EMSCRIPTEN)
  add_subdirectory(wasm)
elseif(YAMS_BUILD_PROGRAM)
  add_subdirectory(native_cli)
  yams_batch(yams_cli cli commands server table upload)
  # Declared but not built, so that the linter knows how to compile it.
  add_subdirectory(wasm wasm-calls EXCLUDE_FROM_ALL)
endif()

if(YAMS_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

if(PROJECT_IS_TOP_LEVEL AND NOT EMSCRIPTEN)
  include(cmake/Install.cmake)
endif()
