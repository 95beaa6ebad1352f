#include "core/analysis/coaching.hpp"

#include "core/analysis/winning.hpp"
#include "core/solver/turn_advice.hpp"

namespace yams::solver {

Coaching coachingOf(const WinModel& model, const Position& position, const Scoreboard* board) {
  const TurnOdds odds(model.worth(), position.sheet);
  const auto toWin = board != nullptr ? TurnToWin::of(model, *board) : std::nullopt;
  Coaching coaching;
  for (const Option& option : advise(model.worth(), position)) {
    coaching.options.push_back({option, odds.of(option.action, position), std::nullopt});
    if (toWin) coaching.options.back().win = toWin->chanceAfter(option.action, position);
  }
  if (!toWin) return coaching;

  const Action& byPoints = coaching.options.front().option.action;
  Decision first{position, byPoints, byPoints};
  first.win = toWin->effectOf(first);
  for (int i = 0; first.costsChance() && i < std::ssize(coaching.options); ++i) {
    if (coaching.options[i].option.action == first.advised()) coaching.toWin = i;
  }
  return coaching;
}

}  // namespace yams::solver
