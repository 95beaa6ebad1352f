target_sources(yams_core PRIVATE
  choices.cpp
  live_game.cpp
  mending.cpp
  mending_words.cpp
  move_json.cpp
  move_parts.cpp
  move_words.cpp
  people.cpp
  resume.cpp
  seating.cpp
  table.cpp
  witness.cpp
  words.cpp
)
