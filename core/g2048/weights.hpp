// The numbers that steer the hint. They come from self-play: see tests/bench/g2048_tune.cpp.
#pragma once

#include <array>

#include "core/g2048/line.hpp"

namespace yams::g2048 {

// A weight that depends on the tile is given for 2, 16, 64, 256 and 2048, and interpolated.
inline constexpr std::array<Rank, 5> kKnotRanks{1, 4, 6, 8, 11};
using Knots = std::array<int, kKnotRanks.size()>;

struct Weights {
  // Costs, as what a tile adds to the cost of the tile half its size.
  Knots bulk{110, 1900, 5600, 4200, 2400};    // Of any tile, which merging saves.
  Knots zigzag{230, 610, 2000, 7900, 22000};  // Of a line that both rises and falls.
  Knots uphill{100, 2800, 4000, 4800, 5400};  // Of a rise, going away from the large tiles' side.
  Knots trap{230, 350, 1000, 2000, 8100};     // Of a tile between two larger ones.

  // The bonus for equal neighbours.
  Knots pair{520, 1100, 9400, 11000, 4400};

  // Percentages of the above.
  int innerZigzag = 130;  // In a line that is not on an edge, like the next three.
  int innerUphill = 220;
  int innerTrap = 78;
  int innerPair = 140;
  int firstUphill = 110;  // Between the two cells nearest the large tiles' side.
  int lastUphill = 54;    // Between the two cells furthest from it.
  int holeUphill = 44;    // From an empty cell.
  int distantPair = 100;  // With empty cells between the two.

  // For the search.
  int loss = 450000;           // How far below the present board a lost game counts.
  int glanceMargin = 50000;    // A move whose evaluation trails by more is not searched.
  int searchedMargin = 25000;  // A move whose searched value trails by more is searched no further.
};

}  // namespace yams::g2048
