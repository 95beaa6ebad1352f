# How yams' own targets are compiled. A project that embeds the core keeps its own settings.

if(YAMS_FUZZ)
  set(YAMS_SANITIZE address undefined fuzzer-no-link)
endif()

# The level of optimisation that compiles soonest, for code that does not run for long.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  set(YAMS_QUICK_LEVEL -Og -Wno-maybe-uninitialized)  # At this level, it warns of sound code.
else()
  set(YAMS_QUICK_LEVEL -O0)
endif()

if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  endif()
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  find_program(YAMS_CCACHE ccache)
  if(YAMS_CCACHE)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${YAMS_CCACHE})
  endif()

  # Hot files ask for more with yams_optimise_for_speed. The page pays for every byte.
  if(EMSCRIPTEN)
    # Emscripten's -Oz alone forbids all inlining, which makes code both larger and slower.
    set(CMAKE_CXX_FLAGS_RELEASE "-Oz -finline-functions -DNDEBUG")
  elseif(YAMS_SANITIZE)
    # The plain build checks the warnings, which instrumented code makes wrong.
    set(CMAKE_CXX_FLAGS_RELEASE "-Og -g1 -w")
  else()
    set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
  endif()
  # The build type of a first `make play`. The solver and the searches ask for their own level, so
  # that no player waits for them.
  set(CMAKE_CXX_FLAGS_PLAY "-Og -w -DNDEBUG")
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)

foreach(sanitizer IN LISTS YAMS_SANITIZE)
  add_compile_options(-fsanitize=${sanitizer} -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${sanitizer})
endforeach()

if(EMSCRIPTEN)
  # With no exception flag, a catch never runs.
  add_compile_options(-fwasm-exceptions -msimd128)
  add_link_options(-fwasm-exceptions -msimd128 -sALLOW_MEMORY_GROWTH=1 -sTOTAL_STACK=1048576
                   -sSINGLE_FILE=1)
  if(EMSCRIPTEN_VERSION VERSION_GREATER_EQUAL 4.0.18)
    add_link_options(-sSINGLE_FILE_BINARY_ENCODE=0)  # The page's build looks for base64.
  endif()
  # Debian's Emscripten finds its JavaScript optimiser's modules only on this path.
  set(CMAKE_CXX_LINKER_LAUNCHER ${CMAKE_COMMAND} -E env NODE_PATH=/usr/share/nodejs)
  # emcmake gives node a flag that recent versions refuse.
  list(GET CMAKE_CROSSCOMPILING_EMULATOR 0 CMAKE_CROSSCOMPILING_EMULATOR)
endif()

function(yams_enable_warnings target)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow
                                           $<$<BOOL:${YAMS_WERROR}>:-Werror>)
endfunction()

# yams_batch(TARGET [FOLDER...]) compiles the target's sources under these folders as one unit, and
# the others as another. A library's headers are then read, and its templates compiled, once a batch
# and not once a file. File-local names must differ within a batch and a namespace. A source with
# compile options of its own stays alone.
function(yams_batch target)
  set_target_properties(${target} PROPERTIES
    UNITY_BUILD ${YAMS_UNITY}
    UNITY_BUILD_MODE GROUP
    UNITY_BUILD_CODE_BEFORE_INCLUDE "// NOLINTBEGIN(bugprone-suspicious-include)"
    UNITY_BUILD_CODE_AFTER_INCLUDE "// NOLINTEND(bugprone-suspicious-include)")
  get_target_property(sources ${target} SOURCES)
  get_target_property(base ${target} SOURCE_DIR)
  foreach(source IN LISTS sources)
    cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY ${base})
    cmake_path(RELATIVE_PATH source BASE_DIRECTORY ${base} OUTPUT_VARIABLE relative)
    string(REGEX MATCH "^[^/]*" folder ${relative})
    set(group rest)
    if(folder IN_LIST ARGN)
      set(group named)
    endif()
    set_property(SOURCE ${source} TARGET_DIRECTORY ${target} PROPERTY UNITY_GROUP ${group})
  endforeach()
endfunction()

# Compiles these files of the core for speed, whatever the build type.
function(yams_optimise_for_speed)
  set(level -O3)
  if(YAMS_SANITIZE)
    set(level -O1)
  endif()
  set_property(SOURCE ${ARGN} TARGET_DIRECTORY yams_core APPEND PROPERTY COMPILE_OPTIONS ${level})
endfunction()
