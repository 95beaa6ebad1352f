add_library(yams_test_support STATIC EXCLUDE_FROM_ALL files.cpp random_play.cpp records.cpp)
target_link_libraries(yams_test_support PUBLIC yams::core)
set_property(SOURCE files.cpp PROPERTY COMPILE_DEFINITIONS YAMS_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
yams_enable_warnings(yams_test_support)
