target_sources(yams_core PRIVATE
  cell_rules.cpp
  daily.cpp
  draw.cpp
  game.cpp
  match.cpp
  score_card.cpp
  scoreboard.cpp
)
