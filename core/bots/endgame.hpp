// The chance to win of two players who both play to win, worked out turn by turn to the end. A tie
// is half a win. The work is that of some thousand turns for two open cells each, and a hundred
// times more with each further round.
#pragma once

#include <atomic>
#include <cstddef>

#include "core/base/lazy_map.hpp"
#include "core/solver/worth.hpp"

namespace yams::solver {

// Threads may share it.
class Endgame {
 public:
  static constexpr int kMostOpenCells = 2;

  // `worth` must outlive this. So must `known`, which is read and not added to.
  explicit Endgame(const Worth& worth, const Endgame* known = nullptr)
      : worth_(&worth), known_(known) {}

  // For the player who is about to roll, and is `lead` points ahead. The two take turns for as long
  // as both have an open cell.
  double chanceOf(const Sheet& own, const Sheet& rival, int lead) const;

  std::size_t bytes() const { return bytes_.load(std::memory_order_relaxed); }

 private:
  const Worth* worth_;
  const Endgame* known_;
  LazyMap<double> made_;
  mutable std::atomic<std::size_t> bytes_ = 0;
};

}  // namespace yams::solver
