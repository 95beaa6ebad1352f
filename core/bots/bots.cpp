#include "core/bots/bots.hpp"

#include <cassert>

#include "core/bots/champion.hpp"
#include "core/solver/turn_position.hpp"

namespace yams::solver {

Bots::Bots(const Worth& worth)
    : worth_(&worth), novice_(worth.rules()), casual_(worth), winModel_(worth) {}

auto Bots::withPlan(BotLevel level, const Game& game, auto use) const {
  assert(game.rules() == rules() && !game.hand().empty());
  const ScoreCard& card = game.card(game.seat());
  if (level == BotLevel::Novice) {
    return use([&] { return novice_.best({card, game.hand(), game.called()}); });
  }
  const Sheet sheet = sheetOf(card);
  std::optional<Goal> goal;
  if (level == BotLevel::Casual) goal = casual_.goalOn(sheet);
  if (level == BotLevel::Champion) goal = championGoal(winModel_, game.board());
  const TurnPlan plan = goal ? TurnPlan(*worth_, sheet, *goal) : TurnPlan(*worth_, sheet);
  return use([&] { return plan.best(positionOf(sheet, game.hand(), game.called())); });
}

Action Bots::choose(BotLevel level, const Game& game) const {
  return withPlan(level, game, [](const auto& nextMove) { return nextMove(); });
}

void Bots::playTurn(BotLevel level, Match& match) const {
  const Game& game = match.game();
  withPlan(level, game, [&](const auto& nextMove) {
    for (const int turn = game.turnCount(); game.turnCount() == turn;) {
      [[maybe_unused]] const auto refusal = play(match, nextMove());
      assert(!refusal);
    }
  });
}

std::optional<Refusal> play(Match& match, const Action& action) {
  if (const auto* keep = std::get_if<Keep>(&action)) return match.keep(keep->dice);
  if (const auto* call = std::get_if<CallBox>(&action)) return match.call(call->cell);
  if (const auto* strike = std::get_if<Strike>(&action))
    return match.score(strike->cell, Mark::Struck);
  return match.score(std::get_if<Score>(&action)->cell);
}

}  // namespace yams::solver
