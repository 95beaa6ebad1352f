yams_add_test(solver
  advice_test.cpp
  house_table_test.cpp
  kernel_test.cpp
  lattice_test.cpp
  learner_test.cpp
  plain_game.cpp
  position_test.cpp
  reference_solver.cpp
  sixteen_lanes.cpp
  table_test.cpp
  turn_plan_test.cpp
  windows_test.cpp
)
# Its speed is of no interest, and its vectors cross no boundary between libraries.
set_property(SOURCE sixteen_lanes.cpp PROPERTY COMPILE_OPTIONS -Os -ffp-contract=off -Wno-psabi)
if(EMSCRIPTEN)
  target_compile_options(solver_test PRIVATE -finline-functions)
endif()

if(YAMS_HAS_X86_KERNELS AND CMAKE_SYSTEM_NAME STREQUAL Linux)
  add_test(NAME solver_wide_code
           COMMAND ${CMAKE_COMMAND} -DNM=${CMAKE_NM} -DLIBRARY=$<TARGET_FILE:yams_core>
                   -P ${CMAKE_CURRENT_SOURCE_DIR}/check_wide_code.cmake)
endif()
