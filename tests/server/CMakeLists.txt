yams_add_test(server game_reader_test.cpp limits_test.cpp)
target_link_libraries(server_test PRIVATE yams_cli)
