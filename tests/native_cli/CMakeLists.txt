yams_add_test(threads threads_test.cpp)
target_link_libraries(threads_test PRIVATE yams_cli)
