# Fails if a file built for AVX2 or AVX-512 offers the linker any code. The linker could take it in
# place of another file's copy, and the program would then crash on a CPU without those sets.
execute_process(COMMAND ${NM} --print-file-name --defined-only --extern-only ${LIBRARY}
                OUTPUT_VARIABLE symbols COMMAND_ERROR_IS_FATAL ANY)
foreach(isa avx2 avx512)
  if(NOT symbols MATCHES "kernels_${isa}\\.cpp\\.o:")
    message(FATAL_ERROR "The library has no ${isa} kernels.")
  elseif(symbols MATCHES "kernels_${isa}\\.cpp\\.o:[0-9a-f ]+ [TW] ([^\n]+)")
    message(FATAL_ERROR "The ${isa} kernels leak ${CMAKE_MATCH_1}.")
  endif()
endforeach()
