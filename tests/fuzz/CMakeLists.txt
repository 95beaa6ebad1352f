add_custom_target(fuzzers)

# yams_add_fuzzer(NAME LIBRARY) makes fuzzers/NAME from NAME_fuzz.cpp. Its seeds are in seeds/NAME.
# Every build declares it, so that the linter knows how to compile it.
function(yams_add_fuzzer name library)
  add_executable(${name}_fuzz EXCLUDE_FROM_ALL ${name}_fuzz.cpp)
  set_target_properties(${name}_fuzz PROPERTIES
    OUTPUT_NAME ${name}
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/fuzzers)
  target_link_libraries(${name}_fuzz PRIVATE ${library})
  target_link_options(${name}_fuzz PRIVATE -fsanitize=fuzzer)
  yams_enable_warnings(${name}_fuzz)
  add_dependencies(fuzzers ${name}_fuzz)
endfunction()

yams_add_fuzzer(record yams::core)
yams_add_fuzzer(rules yams::core)
yams_add_fuzzer(g2048 yams::core)
yams_add_fuzzer(console yams_cli)
