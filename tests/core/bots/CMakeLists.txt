yams_add_test(bots bots_test.cpp engine_test.cpp forecasts_test.cpp)
