yams_add_test(text phrase_test.cpp)
