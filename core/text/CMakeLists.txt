target_sources(yams_core PRIVATE
  phrase.cpp
  rules_text.cpp
)
