target_sources(yams_cli PRIVATE
  described_sheet.cpp
  engine.cpp
  simulate.cpp
  threads.cpp
  own_games.cpp
  past_turn.cpp
  training_store.cpp
)
