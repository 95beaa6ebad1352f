target_sources(yams_core PRIVATE
  box.cpp
  dice.cpp
  game.cpp
  hand.cpp
  match.cpp
  player.cpp
  rule_set.cpp
  rule_sets.cpp
  score_card.cpp
  scoreboard.cpp
  seeded_dice.cpp
)
