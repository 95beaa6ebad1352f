// Every vector path against the reference, on cards short enough for the reference to solve.
#include <array>
#include <vector>

#include <gtest/gtest.h>

#include "core/solver/table.hpp"
#include "tests/core/solver/reference_solver.hpp"
#include "tests/core/solver/sixteen_lanes.hpp"

namespace yams::solver {
namespace {

// A rule set with every upper box but only some of its lower ones.
class ShortRules {
 public:
  ShortRules(std::string_view id, BoxSet lower) : rules_(cut(*findRules(id), lower)) {}
  ShortRules(const ShortRules&) = delete;

  const RuleSet& operator*() const { return rules_; }

 private:
  RuleSet cut(const RuleSet& whole, BoxSet lower) {
    for (const BoxRule& line : whole.lines()) {
      if (isUpper(line.box) || lower.contains(line.box)) lines_.push_back(line);
    }
    return {whole.id(), whole.name(), lines_, whole.bonus(), whole.joker()};
  }

  std::vector<BoxRule> lines_;
  RuleSet rules_;
};

void expectEveryPathAgrees(const RuleSet& rules, const CardState& from) {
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
  const ShortRules rules("yams", {Box::ThreeOfAKind});
  expectEveryPathAgrees(*rules, (*rules).emptyCard());
}

TEST(Kernel, SolvesTheJokerAndItsExtraOfYahtzee) {
  const ShortRules rules("yahtzee", {Box::FourOfAKind, Box::LargeStraight, Box::FiveOfAKind});
  const BoxSet open = (*rules).boxes().without(Box::Twos).without(Box::Fours).without(Box::Fives);
  expectEveryPathAgrees(*rules, {.open = open, .upper = 33});
}

TEST(Kernel, SolvesThePairsOfYatzy) {
  const ShortRules rules("yatzy", {Box::Pair, Box::TwoPairs, Box::FullHouse});
  const BoxSet open = (*rules).boxes().without(Box::Ones).without(Box::Threes).without(Box::Sixes);
  expectEveryPathAgrees(*rules, {.open = open, .upper = 30});
}

TEST(Kernel, SolvesRulesThatItHasNeverSeen) {
  constexpr Pay kThoseDice{Pay::Kind::PatternDice};
  constexpr std::array<BoxRule, 6> kLines{{
      {Box::Twos, pattern::face<2>, kThoseDice},
      {Box::Fives, pattern::face<5>, kThoseDice},
      {Box::Sixes, pattern::face<6>, {Pay::Kind::Fixed, 9}},
      {Box::SmallStraight, pattern::run<3>, kThoseDice},
      {Box::TwoPairs, pattern::twoPairs, {Pay::Kind::AllDice}},
      {Box::FiveOfAKind, pattern::alike<5>, {Pay::Kind::AllDice}},
  }};
  const RuleSet rules("other", "Other", kLines, {.threshold = 27, .points = 20},
                      JokerRule{.extra = 40});
  expectEveryPathAgrees(rules, rules.emptyCard());
}

}  // namespace
}  // namespace yams::solver
