target_sources(yams_core PRIVATE
  box_id.cpp
  box_names.cpp
  definition.cpp
  example.cpp
  first_presets.cpp
  pattern.cpp
  presets.cpp
  rules.cpp
)
