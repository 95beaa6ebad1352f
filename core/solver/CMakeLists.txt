target_sources(yams_core PRIVATE
  turn_advice.cpp
  box_scores.cpp
  endings.cpp
  exact_worth.cpp
  learned_worth.cpp
  learner.cpp
  prospects.cpp
  sheet.cpp
  sheet_inputs.cpp
  shipped_weights.cpp
  solitaire.cpp
  weights_file.cpp
  turn_chances.cpp
  isa.cpp
  lattice.cpp
  turn_position.cpp
  row.cpp
  exact_table.cpp
  turn_plan.cpp
  upper_states.cpp
  windows.cpp
)

# With no fused multiply-add, every CPU computes the same bits, so bots play the same games.
function(yams_same_bits_everywhere)
  set_property(SOURCE ${ARGN} TARGET_DIRECTORY yams_core
               APPEND PROPERTY COMPILE_OPTIONS -ffp-contract=off)
endfunction()

set(turns endings.cpp exact_worth.cpp learned_worth.cpp sheet.cpp sheet_inputs.cpp turn_chances.cpp
          turn_plan.cpp)
yams_same_bits_everywhere(${turns} learner.cpp prospects.cpp solitaire.cpp)
yams_optimise_for_speed(${turns})

# Builds the kernels for one instruction set, optimised whatever the build type: flattening needs
# it. -O3 only makes them larger, and so slower. Clang flattens a single level unless told to go on.
function(yams_add_kernels source)
  target_sources(yams_core PRIVATE ${source})
  set(options -O2 -ffp-contract=off ${ARGN})
  if(YAMS_SANITIZE)
    list(APPEND options -Os)  # Unrolled and instrumented, each file takes a minute to compile.
  endif()
  if(CMAKE_CXX_COMPILER_ID MATCHES Clang)
    list(APPEND options -mllvm -inline-threshold=100000)
  endif()
  set_property(SOURCE ${source} TARGET_DIRECTORY yams_core APPEND PROPERTY COMPILE_OPTIONS ${options})
endfunction()

yams_add_kernels(turn_passes.cpp)
yams_add_kernels(isa/kernels_128.cpp)
yams_add_kernels(isa/network_128.cpp)
if(NOT EMSCRIPTEN)
  yams_add_kernels(isa/kernels_scalar.cpp)
endif()
# The compiler is asked, as isa.cpp asks it: the system's processor may not be the target's.
include(CheckCXXSymbolExists)
check_cxx_symbol_exists(__x86_64__ "" YAMS_HAS_X86_KERNELS)
if(YAMS_HAS_X86_KERNELS)
  yams_add_kernels(isa/kernels_avx2.cpp -mavx2)
  yams_add_kernels(isa/kernels_avx512.cpp -mavx512f)
  yams_add_kernels(isa/network_avx2.cpp -mavx2)
  yams_add_kernels(isa/network_avx512.cpp -mavx512f)
endif()

# The shipped weights are compiled in, but for WASM: the page loads each when it needs it.
set(embedded "")
if(NOT EMSCRIPTEN)
  file(GLOB shipped weights/*.weights)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${shipped})
  foreach(file IN LISTS shipped)
    cmake_path(GET file STEM id)
    file(READ ${file} bytes HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" bytes ${bytes})
    string(APPEND embedded "{\"${id}\"sv, \"${bytes}\"sv},\n")
  endforeach()
endif()
file(GENERATE OUTPUT shipped_weights.inc CONTENT "${embedded}")
set_property(SOURCE shipped_weights.cpp TARGET_DIRECTORY yams_core APPEND PROPERTY
             COMPILE_OPTIONS -I${CMAKE_CURRENT_BINARY_DIR} -Wno-overlength-strings)
