yams_add_test(play live_game_test.cpp read_move_test.cpp seating_test.cpp match_view_test.cpp
              scorekeeping_test.cpp table_test.cpp)
