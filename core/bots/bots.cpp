#include "core/bots/bots.hpp"

#include "core/bots/novice.hpp"

namespace yams::solver {
namespace {

// A box is worth saving for what it would score as the last one of a game.
Goal casualGoal(const Worth& worth) {
  return [&worth](const Ending& ending, double) {
    const CardState alone{.open = {ending.cell.box}, .upper = worth.rules().bonusAt()};
    return ending.gain - worth.expected(alone);
  };
}

Action moveBy(const Novice& novice, const Game& game) {
  return novice.best(game.hand().dice(), game.hand().rerollsLeft());
}

Action moveBy(const TurnPlan& plan, const Game& game) {
  return plan.best(positionOf(plan.sheet(), game.hand(), game.called()));
}

}  // namespace

Bots::Bots(const Worth& worth) : worth_(&worth), champion_(worth) {}

auto Bots::withPlan(BotLevel level, const Game& game, auto use) const {
  assert(game.rules() == rules());
  const CardState& card = game.card(game.seat()).state();
  if (level == BotLevel::Novice) return use(Novice(rules(), card));
  if (level == BotLevel::Casual) return use(TurnPlan(*worth_, card, casualGoal(*worth_)));
  if (level == BotLevel::Champion) {
    if (const auto goal = champion_.goalIn(game)) return use(TurnPlan(*worth_, card, *goal));
  }
  return use(TurnPlan(*worth_, card));
}

Action Bots::choose(BotLevel level, const Game& game) const {
  return withPlan(level, game, [&](const auto& plan) { return moveBy(plan, game); });
}

void Bots::playTurn(BotLevel level, Match& match) const {
  const Game& game = match.game();
  withPlan(level, game, [&](const auto& plan) {
    for (const int turn = game.turnCount(); game.turnCount() == turn;) {
      [[maybe_unused]] const auto refusal = play(match, moveBy(plan, game));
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
