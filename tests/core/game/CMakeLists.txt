yams_add_test(game
  boxes_test.cpp
  columns_test.cpp
  moves_test.cpp
  random_rules_test.cpp
  sums_test.cpp
)
