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
  Knots bulk{67, 1700, 3700, 1800};     // Cost of a tile, which merging saves.
  Knots exposure{8, 52, 130, 130};      // Cost of a tile between the ends of a line.
  Knots zigzag{440, 550, 2800, 27000};  // Cost of a line that both rises and falls.
  Knots uphill{19, 1900, 2700, 5900};   // Cost of a rise, going away from the large tiles' side.
  Knots gap{61, 100, 50, 57};           // Cost of the difference between neighbours.
  Knots trap{140, 210, 380, 6200};      // Cost of a tile between two larger ones.
  Knots pair{540, 1700, 11000, 2400};   // Bonus for equal neighbours.
  Knots stair{110, 84, 350, 690};       // Bonus for neighbours of which one is twice the other.
  Knots anchor{28, 150, 860, 680};      // Bonus for an edge that cannot slide, by its least tile.
  int innerExposure = 450;              // In an inner line, as a percentage of that on an edge.
  int innerZigzag = 230;                // Likewise.
  int innerUphill = 140;                // Likewise.
  int innerGap = 88;                    // Likewise.
  int loss = 410000;                    // How far below the present board a lost game counts.
  int glanceMargin = 74000;             // A move whose evaluation trails by more is not searched.
  int searchedMargin = 20000;  // A move whose searched value trails by more is searched no further.
};

}  // namespace yams::g2048
