// Boards and games for the tests of 2048.
#pragma once

#include <cstddef>
#include <ostream>
#include <string_view>

#include "core/g2048/game.hpp"
#include "core/g2048/notation.hpp"

namespace yams::g2048 {

inline void PrintTo(const Board& board, std::ostream* out) { *out << notationOf(board); }

inline Board boardOf(std::string_view notation) { return *parseBoard(notation); }

inline Size sizeOf(int side) { return Size::of(side).value(); }

// Anything from nearly empty to full, with ranks up to `largest` that are often equal.
inline Board randomBoard(Size size, Rank largest, Seed seed) {
  std::uint64_t draws = 0;
  const auto below = [&](std::uint32_t bound) {
    return uniformBelow(bound, derive(seed, ++draws));
  };
  const std::uint32_t emptyTenths = below(8);
  const std::uint32_t top = 1 + below(largest);
  Board board(size);
  for (const Cell cell : board.emptyCells()) {
    if (below(10) >= emptyTenths) board.put({cell, static_cast<Rank>(1 + below(top))});
  }
  return board;
}

// A game of random moves, until it has `moves` of them or is over.
inline Game randomGame(Size size, Seed seed, std::size_t moves) {
  Game game(size, seed);
  for (std::uint64_t draw = 0; game.moves().size() < moves && !game.over(); ++draw) {
    game.play(kDirections[uniformBelow(kDirections.size(), derive(~seed, draw))]);
  }
  return game;
}

}  // namespace yams::g2048
