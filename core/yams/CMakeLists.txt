target_sources(yams_core PRIVATE
  dice.cpp
  hand.cpp
  player.cpp
  seeded_roll.cpp
)
