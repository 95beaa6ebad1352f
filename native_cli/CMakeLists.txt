find_package(Threads REQUIRED)

# All of the program but main(), so that tests and fuzzers can link it.
add_library(yams_cli STATIC)
target_link_libraries(yams_cli PUBLIC yams::core Threads::Threads)
yams_enable_warnings(yams_cli)

add_subdirectory(cli)
add_subdirectory(commands)
add_subdirectory(console)
add_subdirectory(manual)
add_subdirectory(print)
add_subdirectory(solving)
add_subdirectory(server)
add_subdirectory(system)
add_subdirectory(table)
add_subdirectory(upload)

add_executable(yams fmt_library.cpp main.cpp)
set_target_properties(yams PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(yams PRIVATE yams_cli)
target_link_options(yams PRIVATE LINKER:--as-needed)
yams_enable_warnings(yams)
