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
  Knots bulk{84, 1900, 5600, 4000, 2500};     // Of any tile, which merging saves.
  Knots zigzag{190, 540, 1500, 9500, 16000};  // Of a line that both rises and falls.
  Knots uphill{85, 3100, 5800, 5300, 6800};   // Of a rise, going away from the large tiles' side.
  Knots trap{290, 420, 960, 2600, 8600};      // Of a tile between two larger ones.

  // The bonus for equal neighbours.
  Knots pair{450, 1100, 8900, 14000, 4500};

  // Percentages of the above.
  int innerZigzag = 140;  // In a line that is not on an edge, like the next three.
  int innerUphill = 240;
  int innerTrap = 85;
  int innerPair = 110;
  int firstUphill = 110;  // Between the two cells nearest the large tiles' side.
  int lastUphill = 47;    // Between the two cells furthest from it.
  int holeUphill = 39;    // From an empty cell.
  int distantPair = 100;  // With empty cells between the two.

  // For the search.
  int loss = 580000;           // How far below the present board a lost game counts.
  int glanceMargin = 69000;    // A move whose evaluation trails by more is not searched.
  int searchedMargin = 38000;  // A move whose searched value trails by more is searched no further.
};

}  // namespace yams::g2048
