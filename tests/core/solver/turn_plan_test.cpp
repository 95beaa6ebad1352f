#include "core/solver/turn_plan.hpp"

#include <algorithm>
#include <numeric>

#include <gtest/gtest.h>

#include "core/rules/presets.hpp"
#include "tests/support/plain_turn.hpp"
#include "tests/support/random_rules.hpp"

namespace yams::solver {
namespace {

// Values with no rhyme, so that every kind of action is sometimes the best.
class ArbitraryWorth final : public Worth {
 public:
  explicit ArbitraryWorth(const Rules& rules) : Worth(rules) {}

  double appraise(const Sheet& sheet, std::span<const Ending> endings,
                  std::span<double> after) const override {
    for (std::size_t i = 0; i < endings.size(); ++i) after[i] = of(sheet.after(endings[i]));
    return of(sheet);
  }
  double error() const override { return 0; }

 private:
  double of(const Sheet& sheet) const {
    Seed hash = 0;
    int pending = 0;
    for (int index = 0; index < rules().columnCount(); ++index) {
      const ColumnState& column = sheet.columns[index];
      pending += pendingOf(rules(), column) * rules().columns()[index].times;
      hash = derive(hash, column.card.open.bits() << 8 | column.card.upper << 1 |
                              (column.card.extraArmed ? 1 : 0));
      if (rules().spread() == Spread::Difference) continue;
      hash = derive(hash, column.plus << 16 | column.moins << 8 | column.aces);
    }
    return pending + static_cast<double>(hash % 4000) / 100;
  }
};

// A game of random moves, which has dice and so many turns left.
Match matchNearItsEnd(const Rules& rules, int turnsLeft, test::Random& random) {
  Match match({.rules = rules, .players = {Player{}}, .seed = Seed(random.below(1000))});
  while (match.game().turnCount() < rules.roundCount() - turnsLeft) {
    test::playRandomMove(match, random);
  }
  return match;
}

void expectSameActions(const TurnPlan& plan, const Position& position, double total,
                       const std::vector<test::PlainTurn::Valued>& plain) {
  const std::vector<Option> options = plan.options(position);
  const double margin = 4 * plan.tolerance();
  double best = -1e18;
  std::size_t listed = 0;
  for (const test::PlainTurn::Valued& valued : plain) {
    EXPECT_NEAR(total + plan.of(valued.action, position), valued.value, margin);
    const auto* strike = std::get_if<Strike>(&valued.action);
    if (position.trusted && strike != nullptr &&
        plan.rules().diceTakenIn(strike->cell.column) == ColumnDice::Any) {
      continue;
    }
    const auto isIt = [&](const Option& option) { return option.action == valued.action; };
    const auto option = std::find_if(options.begin(), options.end(), isIt);
    ASSERT_NE(option, options.end());
    EXPECT_NEAR(total + option->expected, valued.value, margin);
    best = std::max(best, valued.value);
    ++listed;
  }
  EXPECT_EQ(options.size(), listed);
  EXPECT_NEAR(total + plan.of(plan.best(position), position), best, margin);
}

// Plays the turn under way at random, and compares each of its moments.
void expectSameTurn(const Match& match, test::Random& random) {
  const ScoreCard card = match.game().card(0);
  const ArbitraryWorth worth(card.rules());
  test::PlainTurn plain(
      card, [&](const ScoreCard& next) { return next.total() + worth.expected(sheetOf(next)); });
  const TurnPlan plan(worth, sheetOf(card));
  const TurnPlan toGoal(worth, sheetOf(card), [](const Ending&, double value) { return value; });
  EXPECT_NEAR(card.total() + plan.mean(), plain.beforeRolling(), 4 * plan.tolerance());

  const std::vector<double> chances = toGoal.chances();
  double mean = 0;
  for (int i = 0; i < toGoal.endings().size(); ++i) {
    const Ending& ending = toGoal.endings()[i];
    mean += chances[i] * (ending.gain + worth.expected(toGoal.endings().after(ending)));
  }
  EXPECT_NEAR(std::accumulate(chances.begin(), chances.end(), 0.0), 1, 1e-12);
  EXPECT_NEAR(mean, plan.mean(), 8 * plan.tolerance());

  const Hand real = Hand::entered(match.game().hand().dice());
  expectSameActions(plan, positionOf(plan.sheet(), real), card.total(), plain.actions(real, {}));
  for (int attempt = 0; attempt < 6; ++attempt) {
    Match played = match;
    const Game& game = played.game();
    while (game.turnCount() == match.game().turnCount()) {
      const auto actions = plain.actions(game.hand(), game.called());
      for (const TurnPlan* each : {&plan, &toGoal}) {
        expectSameActions(*each, *positionOf(game), card.total(), actions);
      }
      // Random keeps seldom throw all five.
      const bool throwsAll = game.hand().rerollsLeft() > 0 && random.below(4) == 0;
      if (!throwsAll || played.keep({})) test::playRandomMove(played, random);
    }
  }
}

TEST(TurnPlan, ValuesWhatTheGameAllowsUnderAnyRules) {
  test::Random random(1);
  for (int i = 0; i < 40 && !HasFailure(); ++i) {
    SCOPED_TRACE(i);
    const Rules rules = i < 4 ? *preset("famille-5") : test::randomRules(random);
    expectSameTurn(matchNearItsEnd(rules, 1 + random.below(6), random), random);
  }
}

TEST(TurnPlan, WeighsManyCallsAtOnce) {
  Definition called = preset("famille")->definition();
  called.columns = {{ColumnKind::Called, 2}};
  test::Random random(2);
  expectSameTurn(matchNearItsEnd(Rules(called), 9, random), random);
}

TEST(Sheet, ChangesAsTheCardDoes) {
  test::Random random(3);
  for (int i = 0; i < 40; ++i) {
    const Rules rules = test::randomRules(random);
    const Match match = test::randomMatch(rules, 1, i);
    ScoreCard card(rules);
    Sheet sheet = emptySheet(rules);
    for (const Turn& turn : match.game().turns()) {
      const Ending ending = turn.mark == Mark::Struck
                                ? striking(rules, sheet, turn.cell)
                                : scoring(rules, sheet, turn.cell, turn.hand.dice());
      const int before = card.total();
      card.fill(turn.cell, turn.points, turn.mark);
      sheet = sheet.after(ending);
      ASSERT_EQ(ending.gain, card.total() - before);
      ASSERT_EQ(sheet, sheetOf(card));
    }
    EXPECT_TRUE(sheet.isFull());
  }
}

}  // namespace
}  // namespace yams::solver
