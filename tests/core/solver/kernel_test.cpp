// Every vector path against the reference, on cards short enough for the reference to solve.
#include <string_view>

#include <gtest/gtest.h>

#include "core/rules/first_presets.hpp"
#include "core/solver/exact_table.hpp"
#include "tests/core/solver/reference_solver.hpp"
#include "tests/core/solver/sixteen_lanes.hpp"
#include "tests/support/boxes.hpp"

namespace yams::solver {
namespace {

// A rule set with every upper box but only some of its lower ones.
Rules shortRules(std::string_view id, BoxSet lower) {
  const Rules& whole = *firstPreset(id);
  Definition definition = whole.definition();
  definition.boxes.clear();
  for (const Box box : lower) definition.boxes.push_back(whole[box]);
  return Rules(definition);
}

Pattern patternOf(std::string_view text) { return Pattern::parse(text).value(); }

void expectEveryPathAgrees(const Rules& rules, const CardState& from) {
  test::ReferenceSolver reference(rules);
  reference.expected(from);
  const Table first(rules, test::kSixteenPortableLanes, runInTurn);
  for (const Isa isa : availableIsas()) {
    const Table table(rules, isa);
    reference.forEachCard([&](const CardState& card, double value) {
      ASSERT_NEAR(table.expected(card), value, 5e-5)
          << idOf(isa) << ", open " << card.open.bits() << ", upper " << card.upper;
      ASSERT_EQ(table.expected(card), first.expected(card)) << idOf(isa);
    });
    EXPECT_EQ(table.expected(), first.expected()) << idOf(isa);
  }
}

TEST(Kernel, SolvesEveryUpperStateOfYams) {
  const Rules rules = shortRules("yams", {test::kThreeOfAKind});
  expectEveryPathAgrees(rules, rules.emptyCard());
}

TEST(Kernel, SolvesTheJokerAndItsExtraOfYahtzee) {
  const Rules rules =
      shortRules("yahtzee", {test::kFourOfAKind, test::kLargeStraight, test::kFiveOfAKind});
  const BoxSet open =
      rules.boxSet().without(test::kTwos).without(test::kFours).without(test::kFives);
  expectEveryPathAgrees(rules, {.open = open, .upper = 33});
}

TEST(Kernel, SolvesThePairsOfYatzy) {
  const Rules rules = shortRules("yatzy", {test::kPair, test::kTwoPairs, test::kFullHouse});
  const BoxSet open =
      rules.boxSet().without(test::kOnes).without(test::kThrees).without(test::kSixes);
  expectEveryPathAgrees(rules, {.open = open, .upper = 30});
}

TEST(Kernel, SolvesRulesWithoutABonus) {
  const Rules rules(
      {.name = "Plain", .boxes = {{"petit", {patternOf("sum<=10")}, 30, PaidDice::All}}});
  expectEveryPathAgrees(rules, rules.emptyCard());
}

TEST(Kernel, SolvesRulesThatItHasNeverSeen) {
  const Rules& usual = yamsRules();
  Rules::UpperBoxes upper;
  upper[1] = usual[test::kTwos];
  upper[4] = usual[test::kFives];
  upper[5] = {"nombre6", usual[test::kSixes].needs, 9};
  const Rules rules(
      {.name = "Other",
       .boxes = {{"petite", {patternOf("123"), patternOf("456")}, 0, PaidDice::Matched},
                 {"double_paire", {patternOf("aabb")}, 0, PaidDice::All},
                 {"yams", {patternOf("aaaaa")}, 0, PaidDice::All}},
       .bonus = Bonus{.at = 27, .points = 20},
       .joker = yams::Joker{.extra = 40}},
      "other", upper);
  expectEveryPathAgrees(rules, rules.emptyCard());
}

}  // namespace
}  // namespace yams::solver
