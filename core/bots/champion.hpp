// The player who plays to win.
//
// It weighs each way to end its turn by the chance that its final score then beats everyone's,
// taking the others to play for their best expected score. Its own future is that of a player who
// will know what score to beat, or, where that is too long to work out, that of an expert.
//
// Earlier still, it takes each final score as a bell curve, if the sheet's worth is learned: such a
// sheet is mostly long, and little of it is worked out. Else it has no goal of its own.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>

#include "core/base/lazy.hpp"
#include "core/bots/forecasts.hpp"
#include "core/bots/score_variance.hpp"
#include "core/game/game.hpp"
#include "core/solver/turn_plan.hpp"

namespace yams::solver {

// Threads may share it.
class Champion {
 public:
  // `worth` must outlive this.
  explicit Champion(const Worth& worth);

  // For the turn under way, and it must not outlive this. None where the expected score is the
  // goal.
  std::optional<Goal> goalIn(const Game& game) const;

  // The same with nothing but the chance to win, from 0 to 1, as well as it can tell.
  Goal chanceIn(const Game& game) const;

  // What it remembers from turn to turn. That stops growing at a limit.
  std::size_t bytes() const { return memory_->bytes(); }

  // For one thread at a time.
  void forget();

 private:
  struct Memory {
    explicit Memory(const Worth& worth, const Memory* known = nullptr);

    std::size_t bytes() const { return bestAverage.bytes() + eachTarget.bytes(); }

    Forecasts bestAverage;
    Forecasts eachTarget;
  };

  std::optional<Aim> aimWithinBudget(const Game& game) const;
  Goal workedOutChance(const Game& game, Aim aim) const;
  Goal bellCurveChance(const Game& game) const;

  const Worth* worth_;
  std::shared_ptr<const Memory> memory_;
  Lazy<ScoreVariance> variance_;
};

}  // namespace yams::solver
