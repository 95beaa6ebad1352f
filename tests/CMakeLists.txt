if(EMSCRIPTEN)
  # Debian's GoogleTest libraries are native, so the WASM suite builds it from source.
  set(gtest_disable_pthreads ON CACHE BOOL "" FORCE)
  set(INSTALL_GTEST OFF CACHE BOOL "" FORCE)
  find_path(YAMS_GOOGLETEST_SOURCE googlemock/CMakeLists.txt PATHS /usr/src/googletest
            NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  add_subdirectory(${YAMS_GOOGLETEST_SOURCE} googletest EXCLUDE_FROM_ALL SYSTEM)
  foreach(library gtest gmock gmock_main)
    target_compile_options(${library} PRIVATE -w)
  endforeach()
else()
  find_package(GTest REQUIRED)
endif()

add_custom_target(tests)

# yams_add_test(NAME SOURCE...) makes the GoogleTest program NAME_test, which ctest runs.
function(yams_add_test name)
  add_executable(${name}_test EXCLUDE_FROM_ALL ${ARGN})
  target_link_libraries(${name}_test PRIVATE yams::core yams_test_support GTest::gmock_main)
  yams_enable_warnings(${name}_test)
  if(EMSCRIPTEN)
    target_link_options(${name}_test PRIVATE -O1 -sEXIT_RUNTIME=1 -sNODERAWFS=1)
  endif()
  add_dependencies(tests ${name}_test)
  add_test(NAME ${name} COMMAND ${name}_test --gtest_brief=1)
endfunction()

add_subdirectory(support)
add_subdirectory(core)
if(NOT EMSCRIPTEN)
  add_subdirectory(bench)
  add_subdirectory(fuzz)
endif()
