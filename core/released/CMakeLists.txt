target_sources(yams_core PRIVATE
  bridge.cpp
  game.cpp
  record.cpp
  rule_set.cpp
  rule_sets.cpp
  solver.cpp
  text.cpp
)
