target_sources(yams_core PRIVATE
  definition.cpp
  first_presets.cpp
  pattern.cpp
  rules.cpp
)
