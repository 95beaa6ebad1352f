// What an action leads to, for a player who then plays on at best.
#pragma once

#include <optional>
#include <vector>

#include "core/solver/turn_plan.hpp"

namespace yams::solver {

struct Odds {
  // The turn ends with points in this cell.
  struct Make {
    Cell cell;
    double chance;
    double points;  // The cell's mean score, the other outcomes counting as 0.
  };

  std::vector<Make> makes;      // Those that can happen, in the card's order.
  std::optional<double> bonus;  // The chance to earn it in the end, where the worth is exact.
};

class TurnOdds {
 public:
  // For a sheet with an open cell. `worth` must outlive this.
  TurnOdds(const Worth& worth, const Sheet& sheet) : plan_(worth, sheet, forPoints) {}

  const Worth& worth() const { return plan_.worth(); }

  // For an action that a position of that sheet allows.
  Odds of(const Action& action, const Position& position) const;

 private:
  void add(Odds& odds, const Ending& ending, double chance) const;

  TurnPlan plan_;
};

}  // namespace yams::solver
