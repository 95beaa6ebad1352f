// The numbers that steer the hint. They come from self-play: see tests/bench/g2048_tune.cpp.
#pragma once

#include <array>

#include "core/g2048/line.hpp"

namespace yams::g2048 {

// A weight that depends on the tile is given for the tiles 2, 16, 128 and 2048, and interpolated.
inline constexpr std::array<Rank, 4> kKnotRanks{1, 4, 7, 11};
using Knots = std::array<int, kKnotRanks.size()>;

// Costs are steps: what a tile adds to the cost of the tile below it. Bonuses are amounts.
struct Weights {
  Knots bulk{82, 1100, 3000, 1500};     // Cost of a tile, which merging saves.
  Knots exposure{8, 51, 150, 160};      // Cost of a tile between the ends of a line.
  Knots zigzag{330, 500, 2900, 15000};  // Cost of a line that both rises and falls.
  Knots uphill{28, 1900, 3700, 4000};   // Cost of a rise, going away from the large tiles' side.
  Knots gap{76, 140, 39, 33};           // Cost of the difference between neighbours.
  Knots trap{150, 170, 460, 6600};      // Cost of a tile between two larger ones.
  Knots pair{370, 1700, 9700, 2700};    // Bonus for equal neighbours.
  Knots stair{150, 77, 500, 900};       // Bonus for neighbours of which one is twice the other.
  Knots anchor{35, 150, 710, 830};      // Bonus for an edge that cannot slide, by its least tile.
  int innerExposure = 360;              // In an inner line, as a percentage of that on an edge.
  int innerZigzag = 200;                // Likewise.
  int innerUphill = 140;                // Likewise.
  int innerGap = 84;                    // Likewise.
  int loss = 500000;                    // How far below the present board a lost game counts.
  int glanceMargin = 65000;             // A move whose evaluation trails by more is not searched.
  int searchedMargin = 22000;  // A move whose searched value trails by more is searched no further.
};

}  // namespace yams::g2048
