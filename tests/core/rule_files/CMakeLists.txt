yams_add_test(rule_files reader_test.cpp sheet_text_test.cpp)
