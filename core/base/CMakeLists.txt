target_sources(yams_core PRIVATE
  calendar.cpp
  json.cpp
  name_key.cpp
  sha256.cpp
  unicode.cpp
  version.cpp
)
set_property(SOURCE version.cpp TARGET_DIRECTORY yams_core
             PROPERTY COMPILE_DEFINITIONS YAMS_VERSION="${PROJECT_VERSION}")
set_property(SOURCE unicode.cpp TARGET_DIRECTORY yams_core
             PROPERTY COMPILE_OPTIONS -isystem ${YAMS_UTFCPP_INCLUDE})
