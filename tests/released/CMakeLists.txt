# A program written against the public headers of release 1.0. Its files never change.
yams_add_test(released
  caller/corrections_test.cpp
  caller/g2048_test.cpp
  caller/record_test.cpp
  caller/rules_test.cpp
  caller/solver_test.cpp
  caller/text_test.cpp
)
