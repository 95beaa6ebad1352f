yams_add_test(yams scoring_test.cpp game_test.cpp scoreboard_test.cpp)
