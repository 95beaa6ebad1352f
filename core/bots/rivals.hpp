// The chance that a final score beats those of the other players.
#pragma once

#include <limits>
#include <vector>

#include "core/bots/distribution.hpp"

namespace yams::solver {

class Rivals {
 public:
  // Adds a rival who has `total` points, and `toCome` more whatever the others do.
  void add(int total, const Distribution& toCome);

  // For a player in the same terms. A tie counts as half a win.
  double chanceOf(int total, const Distribution& toCome) const;

 private:
  double noneAbove(int score) const;

  // For each score from `least_`, the probability that no rival ends above it. It is 0 before the
  // first, and 1 beyond the last.
  int least_ = std::numeric_limits<int>::min();
  std::vector<double> noneAbove_;
};

}  // namespace yams::solver
