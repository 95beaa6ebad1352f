// The best play of one turn for any goal. TurnValues is the faster special case whose goal is the
// expected score.
#pragma once

#include <array>
#include <functional>
#include <vector>

#include "core/solver/endings.hpp"
#include "core/solver/turn_values.hpp"

namespace yams::solver {

// What an ending is worth to the player, on the scale of points.
using Goal = std::function<double(const Ending&)>;

class TurnPlan {
 public:
  // For a card with an open box. `boxScores` must outlive this.
  TurnPlan(const BoxScores& boxScores, const CardState& card, const Goal& goal);

  Action best(const Dice& dice, int rerolls) const;

  const Endings& endings() const { return endings_; }

  // The probability of each ending, for a player who follows the plan from the first roll.
  std::vector<double> chances() const;

 private:
  using Nodes = std::array<double, kNodeCount>;

  Endings endings_;

  // By rerolls left: the worth of each roll, tagged with the choice that gives it.
  std::array<Nodes, kMaxRolls> nodes_;
};

}  // namespace yams::solver
