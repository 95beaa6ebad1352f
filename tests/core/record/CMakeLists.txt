yams_add_test(record causes_test.cpp
  contents_test.cpp correction_test.cpp identity_test.cpp
              format_2_test.cpp forms_test.cpp refusal_test.cpp round_trip_test.cpp verify_test.cpp)
