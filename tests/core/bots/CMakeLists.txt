yams_add_test(bots bots_test.cpp engine_test.cpp every_rules_test.cpp forecasts_test.cpp)
