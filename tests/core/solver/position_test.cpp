#include "core/solver/position.hpp"

#include <gtest/gtest.h>

#include "core/text/advice_text.hpp"
#include "tests/core/solver/solved.hpp"

namespace yams::solver {
namespace {

constexpr Dice kRoll{1, 2, 3, 4, 6};

// What is said of the position in English; nothing where it is possible.
std::string objection(std::string_view id, const CardState& card, const Dice& dice = kRoll,
                      int rerolls = 0) {
  const RuleSet& rules = *findRules(id);
  const Position position{card, dice, rerolls};
  const auto impossible = whyImpossible(rules, position);
  return impossible ? text::describe(text::Language::English, rules, position, *impossible) : "";
}

TEST(Position, ThoseOfRealPlayArePossible) {
  test::Random random(4);
  for (const RuleSet& rules : ruleSets()) {
    for (int i = 0; i < 200; ++i) {
      ASSERT_EQ(whyImpossible(rules, test::randomPosition(rules, random)), std::nullopt);
    }
  }
}

TEST(Position, NeedsAnOpenBoxOfItsOwnRules) {
  EXPECT_EQ(objection("yams", {}), "No box is open, so the game is over.");
  EXPECT_EQ(objection("yams", {{Box::Chance, Box::Pair}}), "The Yam’s rules have no box One pair.");
  EXPECT_EQ(objection("yatzy", {{Box::Chance, Box::Pair}}), "");
}

TEST(Position, NeedsFiveDiceAndAtMostTwoRerolls) {
  const CardState card{.open = {Box::Chance}};
  EXPECT_EQ(objection("yams", card, {1, 2}), "It takes five dice, each from 1 to 6.");
  EXPECT_EQ(objection("yams", card, kRoll, 3), "A turn has 0, 1 or 2 rerolls left, not 3.");
  EXPECT_EQ(objection("yams", card, kRoll, -1), "A turn has 0, 1 or 2 rerolls left, not -1.");
}

TEST(Position, TheSubtotalMustComeFromTheFilledBoxes) {
  const BoxSet open = defaultRules().boxes().without(Box::Sixes);
  for (int upper = -6; upper <= 200; ++upper) {
    const bool possible = upper >= 0 && upper <= 30 && upper % 6 == 0;
    EXPECT_EQ(objection("yams", {open, upper}).empty(), possible) << upper;
  }
  EXPECT_EQ(objection("yams", {open, 7}), "The filled upper boxes (Sixes) cannot add up to 7.");
}

TEST(Position, OnlyAFilledYahtzeeArmsTheExtra) {
  EXPECT_EQ(objection("yahtzee", {{Box::Chance}, 0, true}), "");
  EXPECT_EQ(objection("yahtzee", {{Box::FiveOfAKind}, 0, true}),
            "The Yahtzee box is still open, so five alike earns no extra yet.");
  EXPECT_EQ(objection("yatzy", {{Box::Chance}, 0, true}),
            "The Yatzy rules pay no extra for five alike.");
}

TEST(Position, AGameHasOneWhileDiceAreOnTheTable) {
  Game game(defaultRules(), 2);
  EXPECT_EQ(positionOf(game).error(), Refusal::NotRolledYet);
  ASSERT_EQ(game.play(Hand::entered(kRoll), Box::Sixes), std::nullopt);
  ASSERT_EQ(game.roll(kRoll), std::nullopt);
  EXPECT_EQ(*positionOf(game), (Position{defaultRules().emptyCard(), kRoll, 2}));
  EXPECT_EQ(positionOf(test::randomMatch(defaultRules(), 1, 5).game()).error(), Refusal::GameOver);
}

}  // namespace
}  // namespace yams::solver
