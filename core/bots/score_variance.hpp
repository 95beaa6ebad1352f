// How far the points to come may stray from their mean, on a sheet too open for a forecast.
//
// The luck of a game's turns adds up to its score, and one turn's says nothing of another's, so
// their variances add up too. A few games of good play show how much of that falls to the turns
// that end in each cell. A sheet's variance is then taken as that of its open cells.
#pragma once

#include <array>

#include "core/solver/worth.hpp"

namespace yams::solver {

class ScoreVariance {
 public:
  // It plays some thousands of turns, always the same ones.
  explicit ScoreVariance(const Worth& worth);

  // Of the points to come under good play.
  double of(const Sheet& sheet) const;

  // The part of that which goes when the cell is filled.
  double of(Cell cell) const { return byCell_[cell.column][indexOf(cell.box)]; }

 private:
  int columnCount_;
  std::array<std::array<double, kMaxBoxes>, kMaxColumns> byCell_{};
};

// The chance that a bell-shaped amount is above 0. It uses no library function but the square root,
// so every platform gives the same bits.
double chanceAboveZero(double mean, double variance);

}  // namespace yams::solver
