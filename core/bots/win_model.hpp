// The one model of winning, for the champion's moves, the review's grades and its chart.
//
// It weighs each way to end a turn by the chance that the player's final score then beats
// everyone's. It takes the first of these that fits a fixed budget of work:
//
// 1. In the last two rounds of a game for two, both play to win, and the chance is exact.
// 2. The others play for their best expected score, and the player will know what score to beat.
// 3. All play for their best expected score.
// 4. Each final score is a bell curve. This alone is an estimate, and not worked out.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>

#include "core/base/lazy.hpp"
#include "core/bots/endgame.hpp"
#include "core/bots/forecasts.hpp"
#include "core/bots/score_variance.hpp"
#include "core/game/scoreboard.hpp"
#include "core/solver/turn_plan.hpp"

namespace yams::solver {

// Threads may share it. Its goals give chances from 0 to 1, and must not outlive it.
class WinModel {
 public:
  // `worth` must outlive this.
  explicit WinModel(const Worth& worth);

  const Worth& worth() const { return *worth_; }

  // For the turn under way. None for a player with no rival, and where the work is too long.
  std::optional<Goal> workedOut(const Scoreboard& board) const;

  // The same, as a bell curve gives it.
  std::optional<Goal> estimated(const Scoreboard& board) const;

  // That of the player who is about to roll, where it is exact.
  std::optional<double> exactChance(const Scoreboard& board) const;

  // The points to come of a player who plays for the best expected score.
  const Forecasts& forecasts() const { return memory_->bestAverage; }
  const ScoreVariance& variance() const;

  // How many points a player gives for a sure win. They count only where the chances are all but
  // equal, as when the game is won or lost anyway.
  double pointsForAWin() const;

  // What it remembers from turn to turn. That stops growing at a limit.
  std::size_t bytes() const { return memory_->bytes(); }

  // For one thread at a time.
  void forget();

 private:
  struct Memory {
    explicit Memory(const Worth& worth, const Memory* known = nullptr);

    std::size_t bytes() const { return bestAverage.bytes() + eachTarget.bytes() + endgame.bytes(); }

    Forecasts bestAverage;
    Forecasts eachTarget;
    Endgame endgame;
  };

  std::shared_ptr<const Memory> memoryWithRoom() const;
  std::optional<Aim> aimWithinBudget(const Scoreboard& board) const;
  Goal fromForecasts(const Scoreboard& board, Aim aim) const;

  const Worth* worth_;
  std::shared_ptr<const Memory> memory_;
  Lazy<ScoreVariance> variance_;
};

}  // namespace yams::solver
