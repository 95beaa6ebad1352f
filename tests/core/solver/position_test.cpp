#include <gtest/gtest.h>

#include "core/rules/first_presets.hpp"
#include "core/solver/turn_position.hpp"
#include "core/text/advice_text.hpp"
#include "tests/core/solver/solved.hpp"
#include "tests/support/boxes.hpp"

namespace yams::solver {
namespace {

constexpr Dice kRoll{1, 2, 3, 4, 6};

// What is said of the position in English; nothing where it is possible.
std::string objection(std::string_view id, const CardState& card, const Dice& dice = kRoll,
                      int rerolls = 0) {
  const Rules& rules = *firstPreset(id);
  const Position position{card, dice, rerolls};
  const auto impossible = whyImpossible(rules, position);
  return impossible ? text::describe(text::Language::English, rules, position, *impossible) : "";
}

TEST(Position, ThoseOfRealPlayArePossible) {
  test::Random random(4);
  for (const Rules& rules : firstPresets()) {
    for (int i = 0; i < 200; ++i) {
      ASSERT_EQ(whyImpossible(rules, test::randomPosition(rules, random)), std::nullopt);
    }
  }
}

TEST(Position, NeedsAnOpenBoxOfItsOwnRules) {
  EXPECT_EQ(objection("yams", {}), "No box is open, so the game is over.");
  EXPECT_EQ(objection("yams", {{test::kChance, test::kPair}}), "These rules have no such box.");
  EXPECT_EQ(objection("yatzy", {{test::kChance, test::kPair}}), "");
}

TEST(Position, NeedsFiveDiceAndAtMostTwoRerolls) {
  const CardState card{.open = {test::kChance}};
  EXPECT_EQ(objection("yams", card, {1, 2}), "It takes five dice, each from 1 to 6.");
  EXPECT_EQ(objection("yams", card, kRoll, 3), "A turn has 0, 1 or 2 rerolls left, not 3.");
  EXPECT_EQ(objection("yams", card, kRoll, -1), "A turn has 0, 1 or 2 rerolls left, not -1.");
}

TEST(Position, TheSubtotalMustComeFromTheFilledBoxes) {
  const BoxSet open = yamsRules().boxSet().without(test::kSixes);
  for (int upper = -6; upper <= 200; ++upper) {
    const bool possible = upper >= 0 && upper <= 30 && upper % 6 == 0;
    EXPECT_EQ(objection("yams", {open, upper}).empty(), possible) << upper;
  }
  EXPECT_EQ(objection("yams", {open, 7}), "The filled upper boxes (Sixes) cannot add up to 7.");
}

TEST(Position, OnlyAFilledYahtzeeArmsTheExtra) {
  EXPECT_EQ(objection("yahtzee", {{test::kChance}, 0, true}), "");
  EXPECT_EQ(objection("yahtzee", {{test::kFiveOfAKind}, 0, true}),
            "The Yahtzee box is still open, so five alike earns no extra yet.");
  EXPECT_EQ(objection("yatzy", {{test::kChance}, 0, true}),
            "The Yatzy rules pay no extra for five alike.");
}

TEST(Position, AGameHasOneWhileDiceAreOnTheTable) {
  Game game(yamsRules(), 2);
  EXPECT_EQ(positionOf(game).error(), Refusal::NotRolledYet);
  ASSERT_EQ(game.play(Hand::entered(kRoll), test::kSixes), std::nullopt);
  ASSERT_EQ(game.roll(kRoll), std::nullopt);
  EXPECT_EQ(*positionOf(game), (Position{yamsRules().emptyCard(), kRoll, 2}));
  EXPECT_EQ(positionOf(test::randomMatch(yamsRules(), 1, 5).game()).error(), Refusal::GameOver);
}

}  // namespace
}  // namespace yams::solver
