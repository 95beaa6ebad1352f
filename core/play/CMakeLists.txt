target_sources(yams_core PRIVATE
  choices.cpp
  live_game.cpp
  move_json.cpp
  move_parts.cpp
  move_words.cpp
  resume.cpp
  seating.cpp
)
