#include "core/bots/bots.hpp"

#include "core/bots/novice.hpp"

namespace yams::solver {
namespace {

// A box is worth saving for what it would score as the last one of a game.
Goal casualGoal(const Table& table) {
  return [&table](const Ending& ending) {
    const CardState alone{.open = {ending.box}, .upper = table.rules().bonusAt()};
    return ending.gain - table.expected(alone);
  };
}

Action moveBy(const auto& plan, const Hand& hand) {
  assert(!hand.empty());
  return plan.best(hand.dice(), hand.rerollsLeft());
}

}  // namespace

Bots::Bots(const Table& table) : table_(&table), boxScores_(table), champion_(table) {}

auto Bots::withPlan(BotLevel level, const Game& game, auto use) const {
  assert(game.rules() == rules());
  const CardState& card = game.card(game.seat()).state();
  if (level == BotLevel::Novice) return use(Novice(rules(), card));
  if (level == BotLevel::Casual) return use(TurnPlan(boxScores_, card, casualGoal(*table_)));
  if (level == BotLevel::Champion) {
    if (const auto goal = champion_.goalIn(game)) return use(TurnPlan(boxScores_, card, *goal));
  }
  return use(TurnValues(*table_, card));
}

Action Bots::choose(BotLevel level, const Game& game) const {
  return withPlan(level, game, [&](const auto& plan) { return moveBy(plan, game.hand()); });
}

void Bots::playTurn(BotLevel level, Match& match) const {
  const Game& game = match.game();
  withPlan(level, game, [&](const auto& plan) {
    for (const int turn = game.turnCount(); game.turnCount() == turn;) {
      [[maybe_unused]] const auto refusal = play(match, moveBy(plan, game.hand()));
      assert(!refusal);
    }
  });
}

std::optional<Refusal> play(Match& match, const Action& action) {
  if (const auto* keep = std::get_if<Keep>(&action)) return match.keep(keep->dice);
  if (const auto* strike = std::get_if<Strike>(&action))
    return match.score(strike->cell, Mark::Struck);
  return match.score(std::get_if<Score>(&action)->cell);
}

}  // namespace yams::solver
