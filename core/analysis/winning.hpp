// What each action of a turn does to the chance to win, where the model of winning works that out.
#pragma once

#include <optional>

#include "core/analysis/review.hpp"
#include "core/bots/win_model.hpp"

namespace yams::solver {

class TurnToWin {
 public:
  // For the turn under way. It must not outlive the model.
  static std::optional<TurnToWin> of(const WinModel& model, const Scoreboard& board);

  // From 0 to 1, for an action that a position of that turn allows.
  double chanceAfter(const Action& action, const Position& position) const;

  // Of the actions with the best chance, the one with the best expected score.
  Action best(const Position& position) const;

  WinEffect effectOf(const Decision& decision) const;

 private:
  TurnToWin(const WinModel& model, const Sheet& sheet, Goal chance);

  Goal chance_;
  double pointsForAWin_;
  TurnPlan forPoints_;
  TurnPlan forWinning_;
};

// `judge`, for the turn under way, with its effect on winning.
Decision judgeToWin(const WinModel& model, const Scoreboard& board, const Position& position,
                    const Action& played);

// `review`, with each decision's effect on winning. It takes some tenths of a second.
Review reviewToWin(const WinModel& model, const Game& game);

}  // namespace yams::solver
