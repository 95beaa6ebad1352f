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
if(EMSCRIPTEN)
  # Emscripten's -Oz forbids inlining, even when -O3 follows it.
  set_property(SOURCE ${hot} TARGET_DIRECTORY yams_core
               APPEND PROPERTY COMPILE_OPTIONS -finline-functions)
endif()
