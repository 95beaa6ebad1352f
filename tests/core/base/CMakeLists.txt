yams_add_test(base text_test.cpp)
