add_custom_target(benchmarks)

# yams_add_benchmark(NAME SOURCE...) makes the program bench/NAME_bench, which `make bench` runs.
function(yams_add_benchmark name)
  add_executable(${name}_bench EXCLUDE_FROM_ALL ${ARGN})
  set_target_properties(${name}_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bench)
  target_link_libraries(${name}_bench PRIVATE yams::core yams_test_support)
  yams_enable_warnings(${name}_bench)
  add_dependencies(benchmarks ${name}_bench)
endfunction()

yams_add_benchmark(bots bots_bench.cpp)
target_link_libraries(bots_bench PRIVATE yams_cli)
yams_add_benchmark(champion champion_bench.cpp)
yams_add_benchmark(g2048 g2048_bench.cpp)
yams_add_benchmark(learning learning_bench.cpp ../core/solver/plain_game.cpp)
target_link_libraries(learning_bench PRIVATE yams_cli)
yams_add_benchmark(record record_bench.cpp)
yams_add_benchmark(solver solver_bench.cpp)
target_link_libraries(solver_bench PRIVATE yams_cli)

# Not benchmarks, so `make bench` leaves them out.
foreach(tool bare_commits g2048_tune learn_weights)
  add_executable(${tool} EXCLUDE_FROM_ALL ${tool}.cpp)
  target_link_libraries(${tool} PRIVATE yams::core yams_cli)
  yams_enable_warnings(${tool})
endforeach()
add_dependencies(benchmarks bare_commits)
