#include "core/analysis/winning.hpp"

#include <algorithm>
#include <utility>

#include "core/solver/turn_advice.hpp"

namespace yams::solver {
namespace {

// Chances closer than this are a tie. Forecasts are rounded to 1 in 65,535.
constexpr double kChanceTolerance = 1e-5;

}  // namespace

TurnToWin::TurnToWin(const WinModel& model, const Sheet& sheet, Goal chance)
    : chance_(std::move(chance)),
      pointsForAWin_(model.pointsForAWin()),
      forPoints_(model.worth(), sheet),
      forWinning_(model.worth(), sheet, chance_) {}

std::optional<TurnToWin> TurnToWin::of(const WinModel& model, const Scoreboard& board) {
  std::optional<Goal> chance = model.workedOut(board);
  if (!chance) return std::nullopt;
  return TurnToWin(model, sheetOf(board.card()), *std::move(chance));
}

double TurnToWin::chanceAfter(const Action& action, const Position& position) const {
  const auto ending = endingOf(forWinning_.rules(), position, action);
  return std::clamp(ending ? chance_(*ending, 0) : forWinning_.of(action, position), 0.0, 1.0);
}

Action TurnToWin::best(const Position& position) const {
  const std::vector<Option> options = advise(forPoints_, position);
  const Option* best = &options.front();
  double toBeat = -1;
  for (const Option& option : options) {
    const double chance = chanceAfter(option.action, position);
    if (chance <= toBeat) continue;
    best = &option;
    toBeat = chance + kChanceTolerance;
  }
  return best->action;
}

WinEffect TurnToWin::effectOf(const Decision& decision) const {
  const Position& position = decision.position;
  const double played = chanceAfter(decision.played, position);
  const Action winning = best(position);
  const double most = chanceAfter(winning, position);
  WinEffect effect = most - played > kChanceTolerance ? WinEffect{winning, most, most - played}
                                                      : WinEffect{decision.played, played, 0};
  double byPoints = 0;
  for (const Option& option : advise(forPoints_, position)) {
    if (option.cost == 0) byPoints = std::max(byPoints, chanceAfter(option.action, position));
  }
  // A gain that the champion would not buy with those points is an accident.
  const double gain = played - byPoints;
  if (decision.cost > 0 && gain > kChanceTolerance &&
      (gain + kChanceTolerance) * pointsForAWin_ >= decision.cost) {
    effect.gain = gain;
  }
  return effect;
}

Decision judgeToWin(const WinModel& model, const Scoreboard& board, const Position& position,
                    const Action& played) {
  Decision decision = judge(TurnPlan(model.worth(), position.sheet), position, played);
  if (const auto turn = TurnToWin::of(model, board)) decision.win = turn->effectOf(decision);
  return decision;
}

Review reviewToWin(const WinModel& model, const Game& game) {
  Review result = review(model.worth(), game);
  for (int index = 0; index < game.turnCount(); ++index) {
    TurnReview& turn = result.turns[index];
    const Scoreboard board = game.boardBefore(index);
    if (!turn.isGraded()) continue;
    const auto toWin = TurnToWin::of(model, board);
    if (!toWin) continue;
    for (Decision& decision : turn.decisions) decision.win = toWin->effectOf(decision);
  }
  return result;
}

}  // namespace yams::solver
