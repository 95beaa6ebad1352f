#include <gtest/gtest.h>

#include "core/game/match.hpp"
#include "core/rules/first_presets.hpp"
#include "core/yams/seeded_roll.hpp"
#include "tests/support/boxes.hpp"
#include "tests/support/random_play.hpp"

namespace yams {
namespace {

constexpr auto kAccepted = std::nullopt;
constexpr Dice kFiveFours{4, 4, 4, 4, 4};
constexpr Dice kNothing{1, 2, 2, 5, 6};

Match seededMatch(std::vector<Player> players = {{"Léa"}, {"Basile"}}) {
  return Match({.players = std::move(players), .seed = 7});
}

void play(Game& game, const Dice& dice, Box box) {
  ASSERT_EQ(game.play(Hand::entered(dice), box), kAccepted);
}

TEST(Turn, HasAtMostThreeRolls) {
  Match match = seededMatch();
  ASSERT_EQ(match.keep({}), kAccepted);
  ASSERT_EQ(match.keep({}), kAccepted);
  const Hand before = match.game().hand();
  EXPECT_EQ(match.keep({}), Refusal::NoRollsLeft);
  EXPECT_EQ(match.game().hand(), before);
}

TEST(Turn, KeepsOnlyDiceThatAreThereAndTheyStay) {
  Hand hand;
  ASSERT_EQ(hand.roll({3, 3, 1, 5, 6}), kAccepted);
  EXPECT_EQ(hand.reroll({3, 3, 3}, {3, 3, 3, 1, 1}), Refusal::KeptDiceAbsent);
  EXPECT_EQ(hand.reroll({3, 3}, {3, 2, 2, 1, 1}), Refusal::KeptDiceChanged);
  EXPECT_EQ(hand.rerollsLeft(), 2);
}

TEST(Turn, AKeptDieMayBeRolledAgainLater) {
  Hand hand;
  ASSERT_EQ(hand.roll({3, 3, 1, 5, 6}), kAccepted);
  ASSERT_EQ(hand.reroll({3, 3}, {3, 3, 5, 5, 5}), kAccepted);
  EXPECT_EQ(hand.reroll({5, 5, 5}, {5, 5, 5, 5, 1}), kAccepted);
}

TEST(Turn, KeepingAllFiveIsNoRoll) {
  Match match = seededMatch();
  EXPECT_EQ(match.keep(match.game().hand().dice()), Refusal::KeptAllDice);
}

TEST(Turn, FillsOneOpenBoxOfTheCard) {
  Game game(yamsRules(), 1);
  EXPECT_EQ(game.score(test::kChance), Refusal::NotRolledYet);
  play(game, kNothing, test::kFullHouse);
  EXPECT_EQ(game.card(0).scoreIn(test::kFullHouse), 0);
  ASSERT_EQ(game.roll(kNothing), kAccepted);
  EXPECT_EQ(game.score(test::kFullHouse), Refusal::BoxFilled);
  EXPECT_EQ(game.score(test::kPair), Refusal::BoxNotOnCard);
  EXPECT_EQ(game.turnCount(), 1);
}

TEST(Game, EndsWhenEveryCardIsFull) {
  for (const Rules& rules : firstPresets()) {
    Match match = test::randomMatch(rules, kMaxPlayers, 1);
    EXPECT_EQ(match.game().turnCount(), kMaxPlayers * rules.boxes().size());
    EXPECT_EQ(match.score(test::kChance), Refusal::GameOver);
    EXPECT_EQ(match.keep({}), Refusal::GameOver);
  }
}

TEST(Undo, GivesNoFreshLookAtTheDice) {
  Match match = seededMatch();
  ASSERT_EQ(match.keep({}), kAccepted);
  const Hand first = match.game().hand();
  ASSERT_EQ(match.score(test::kChance), kAccepted);
  const Hand second = match.game().hand();

  ASSERT_EQ(match.undo(), kAccepted);
  EXPECT_EQ(match.game().hand(), first);
  EXPECT_EQ(match.game().card(0).total(), 0);
  ASSERT_EQ(match.score(test::kOnes), kAccepted);
  EXPECT_EQ(match.game().hand(), second);
}

TEST(Undo, GoesBackToTheLastBoxOfAPerson) {
  Match match = seededMatch({{"Bot", BotLevel::Expert}, {"Léa"}});
  ASSERT_EQ(match.score(test::kOnes), kAccepted);
  EXPECT_EQ(match.undo(), Refusal::NothingToUndo);
  ASSERT_EQ(match.score(test::kOnes), kAccepted);
  ASSERT_EQ(match.score(test::kTwos), kAccepted);
  ASSERT_EQ(match.undo(), kAccepted);
  EXPECT_EQ(match.game().turnCount(), 1);
}

TEST(RealDice, AreEnteredAndNeverRolled) {
  Match match({.players = {{"Léa"}}});
  EXPECT_EQ(match.keep({}), Refusal::DiceAreReal);
  EXPECT_EQ(match.enter({1, 2}), Refusal::NotFiveDice);
  EXPECT_EQ(match.enter(kNothing), kAccepted);
  EXPECT_EQ(seededMatch().enter(kFiveFours), Refusal::DiceAreSeeded);
}

TEST(RealDice, AnEarlierTurnIsCorrectedOnlyIfTheLaterOnesStand) {
  Match match({.players = {{"Léa"}}});
  for (const Box box : {test::kFours, test::kChance}) {
    ASSERT_EQ(match.enter(kNothing), kAccepted);
    ASSERT_EQ(match.score(box), kAccepted);
  }
  EXPECT_EQ(match.correct(0, kFiveFours, test::kChance), Refusal::BoxFilled);
  EXPECT_EQ(match.correct(2, kFiveFours, test::kOnes), Refusal::NoSuchTurn);
  EXPECT_EQ(match.game().card(0).total(), 16);
  EXPECT_EQ(match.correct(0, kFiveFours, test::kFours), kAccepted);
  EXPECT_EQ(match.game().card(0).total(), 36);
}

class Joker : public testing::Test {
 protected:
  Game game{*firstPreset("yahtzee"), 1};
};

TEST_F(Joker, MustTakeTheMatchingUpperBoxAndEarns100) {
  play(game, kFiveFours, test::kFiveOfAKind);
  ASSERT_EQ(game.roll(kFiveFours), kAccepted);
  EXPECT_EQ(game.score(test::kLargeStraight), Refusal::JokerNeedsUpperBox);
  EXPECT_EQ(game.score(test::kOnes), Refusal::JokerNeedsUpperBox);
  ASSERT_EQ(game.score(test::kFours), kAccepted);
  EXPECT_EQ(game.card(0).upper(), 20);
  EXPECT_EQ(game.card(0).total(), 170);
}

TEST_F(Joker, ElseTakesAnyLowerBoxAtItsFullPrice) {
  play(game, kFiveFours, test::kFiveOfAKind);
  play(game, kNothing, test::kFours);
  ASSERT_EQ(game.roll(kFiveFours), kAccepted);
  EXPECT_EQ(game.score(test::kOnes), Refusal::JokerNeedsLowerBox);
  EXPECT_EQ(game.offer(test::kFullHouse), (Points{25, 100}));
  EXPECT_EQ(game.offer(test::kSmallStraight), (Points{30, 100}));
  EXPECT_EQ(game.offer(test::kLargeStraight), (Points{40, 100}));
  EXPECT_EQ(game.offer(test::kThreeOfAKind), (Points{20, 100}));
}

TEST_F(Joker, ElseZeroesAnUpperBox) {
  play(game, kFiveFours, test::kFiveOfAKind);
  play(game, kNothing, test::kFours);
  for (const Box box : game.card(0).state().open.lower()) play(game, kNothing, box);
  ASSERT_EQ(game.roll(kFiveFours), kAccepted);
  EXPECT_EQ(game.offer(test::kOnes), (Points{0, 100}));
}

TEST_F(Joker, AfterAZeroIsStillForcedAndEarnsNoExtra) {
  play(game, kNothing, test::kFiveOfAKind);
  ASSERT_EQ(game.roll(kFiveFours), kAccepted);
  EXPECT_EQ(game.offer(test::kChance), std::nullopt);
  EXPECT_EQ(game.offer(test::kFours), (Points{20, 0}));
}

TEST_F(Joker, AnUndoneYahtzeeEarnsNoLater100) {
  play(game, kFiveFours, test::kFiveOfAKind);
  ASSERT_EQ(game.undo(), kAccepted);
  play(game, kNothing, test::kFiveOfAKind);
  play(game, kFiveFours, test::kFours);
  EXPECT_EQ(game.card(0).total(), 20);
}

TEST(SeededDice, AreFrozen) {
  EXPECT_EQ(seededRoll(0, {0, 0, 0}).toString(), "24566");
  EXPECT_EQ(seededRoll(42, {1, 12, 2}, {6, 6}).toString(), "33366");
  EXPECT_EQ(seededRoll(18446744073709551615U, {15, 14, 1}).toString(), "23444");
}

TEST(SeededDice, AreUnbiased) {
  constexpr int kRolls = 60000;
  std::array<int, kFaceCount> seen{};
  for (int i = 0; i < kRolls; ++i) {
    for (const Face face : seededRoll(i / 78, {i % 2, i / 6 % 13, i / 2 % 3})) ++seen[face - 1];
  }
  const double expected = kRolls * kDiceCount / 6.0;
  double chiSquare = 0;
  for (const int count : seen) chiSquare += (count - expected) * (count - expected) / expected;
  EXPECT_LT(chiSquare, 20.5);  // The 99.9% point with five degrees of freedom.
}

}  // namespace
}  // namespace yams
