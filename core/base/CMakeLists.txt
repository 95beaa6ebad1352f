target_sources(yams_core PRIVATE
  base64.cpp
  json.cpp
  order.cpp
  unicode.cpp
  version.cpp
)
set_property(SOURCE version.cpp TARGET_DIRECTORY yams_core
             PROPERTY COMPILE_DEFINITIONS YAMS_VERSION="${PROJECT_VERSION}")
