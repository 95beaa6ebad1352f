target_sources(yams_core PRIVATE
  json.cpp
  unicode.cpp
)
