yams_add_test(play seating_test.cpp match_view_test.cpp)
