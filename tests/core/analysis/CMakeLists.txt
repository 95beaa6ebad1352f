yams_add_test(analysis
  every_rules_test.cpp
  record_statistics_test.cpp
  review_test.cpp
  review_text_test.cpp
  standings_test.cpp
  statistics_test.cpp
)
