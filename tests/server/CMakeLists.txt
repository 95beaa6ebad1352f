yams_add_test(server limits_test.cpp)
target_link_libraries(server_test PRIVATE yams_cli)
