// The player who plays to win.
//
// It weighs each way to end its turn by the chance that its final score then beats everyone's,
// taking the others to play for their best expected score. Its own future is that of a player who
// will know what score to beat, or, where that is too long to work out, that of an expert. Earlier
// still, when the standings hardly matter, it has no goal of its own.
#pragma once

#include <optional>

#include "core/bots/forecasts.hpp"
#include "core/game/game.hpp"
#include "core/solver/turn_plan.hpp"

namespace yams::solver {

// Threads may share it.
class Champion {
 public:
  // `worth` must outlive this.
  explicit Champion(const Worth& worth);

  // For the turn under way. None where the expected score is the goal.
  std::optional<Goal> goalIn(const Game& game) const;

 private:
  const Forecasts* ownForecasts(const Game& game) const;

  Forecasts bestAverage_;
  Forecasts eachTarget_;
};

}  // namespace yams::solver
