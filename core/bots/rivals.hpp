// The chance that a final score beats those of the other players.
#pragma once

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
  // For each score, the probability that no rival ends above it. Beyond the last, it is 1.
  std::vector<double> noneAbove_;
};

}  // namespace yams::solver
