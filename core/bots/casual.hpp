// The player who plays each turn well, but has only a rough idea of the turns to come: a cell is
// worth saving for what it would score as the last one of a game, and the bonus counts only in the
// turn that earns it.
#pragma once

#include <array>

#include "core/solver/turn_plan.hpp"

namespace yams::solver {

class Casual {
 public:
  // `worth` must outlive this.
  explicit Casual(const Worth& worth);

  // For a turn on this sheet. It must not outlive this.
  Goal goalOn(const Sheet& sheet) const;

 private:
  const Rules* rules_;
  std::array<std::array<double, kMaxBoxes>, kMaxColumns> asTheLast_{};
};

}  // namespace yams::solver
