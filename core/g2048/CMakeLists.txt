target_sources(yams_core PRIVATE
  autoplay.cpp
  bitboard_space.cpp
  board.cpp
  evaluation.cpp
  game.cpp
  grid_space.cpp
  history.cpp
  notation.cpp
  save.cpp
  save_store.cpp
  search.cpp
  session.cpp
  spawn.cpp
)

set(hot board.cpp evaluation.cpp search.cpp)
yams_optimise_for_speed(${hot})
