yams_add_test(analysis review_test.cpp review_text_test.cpp statistics_test.cpp)
