yams_add_test(threads threads_test.cpp)
target_link_libraries(threads_test PRIVATE yams_cli)

yams_add_test(full_screen full_screen_test.cpp gestures_test.cpp)
target_link_libraries(full_screen_test PRIVATE yams_cli)
