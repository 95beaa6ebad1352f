yams_add_test(record forms_test.cpp refusal_test.cpp round_trip_test.cpp verify_test.cpp)
