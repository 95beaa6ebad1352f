// The tile that follows a move: a 2 (nine times in ten) or a 4, in a random empty cell.
#pragma once

#include <cstdint>

#include "core/base/random.hpp"
#include "core/g2048/board.hpp"

namespace yams::g2048 {

inline constexpr Rank kTwo = 1;
inline constexpr Rank kFour = 2;
inline constexpr int kOddsOfTwo = 9;
inline constexpr int kOddsOfFour = 1;
inline constexpr int kAllOdds = kOddsOfTwo + kOddsOfFour;

// Tile number `index` of the game `seed`, on a board that has an empty cell.
//
// There is no generator to advance or rewind, so undo cannot change the tile that a move brings.
// Saved games depend on this function: changing it takes a new version of the save format.
Tile spawn(const Board& board, Seed seed, std::uint64_t index);

}  // namespace yams::g2048
