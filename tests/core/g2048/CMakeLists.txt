yams_add_test(g2048 autoplay_test.cpp history_test.cpp rules_test.cpp save_test.cpp search_test.cpp session_test.cpp)
