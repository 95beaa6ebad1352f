target_sources(yams_core PRIVATE
  box_names.cpp
  definition.cpp
  first_presets.cpp
  pattern.cpp
  rules.cpp
)
