target_sources(yams_core PRIVATE
  autoplay.cpp
  bitboard_space.cpp
  board.cpp
  evaluation.cpp
  game.cpp
  grid_space.cpp
  notation.cpp
  save.cpp
  search.cpp
  session.cpp
  shelf.cpp
  spawn.cpp
)

set(hot board.cpp evaluation.cpp search.cpp)
yams_optimise_for_speed(${hot})
