# The adapters against the live code. tests/released holds what callers are promised.
yams_add_test(adapters adapters_test.cpp)
