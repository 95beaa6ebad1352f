// Every action of a position, with all that a coach can say of it.
#pragma once

#include <optional>
#include <vector>

#include "core/analysis/odds.hpp"
#include "core/bots/win_model.hpp"

namespace yams::solver {

struct CoachedOption {
  Option option;
  Odds odds;
  std::optional<double> win;  // The chance to win after it, where that is worked out.
};

struct Coaching {
  std::vector<CoachedOption> options;  // Best for points first.

  // The option that is best for winning, where the first gives up some of that chance.
  std::optional<int> toWin = std::nullopt;
};

// For a position that is possible. With no board, the player is taken to have no rival.
Coaching coachingOf(const WinModel& model, const Position& position, const Scoreboard* board);

}  // namespace yams::solver
