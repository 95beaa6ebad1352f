#include "core/analysis/odds.hpp"

#include <cmath>

#include <gmock/gmock.h>

#include "core/text/reason_text.hpp"
#include "tests/core/bots/games.hpp"

namespace yams::solver {
namespace {

Position withOpen(std::initializer_list<Box> boxes, int upper, const Dice& dice, int rerolls) {
  CardState card{.open = {}, .upper = upper};
  for (const Box box : boxes) card.open = card.open.with(box);
  return {card, dice, rerolls};
}

Odds oddsOf(const Position& position, const Action& action) {
  return TurnOdds(test::exactWorth(yamsRules()), position.sheet).of(action, position);
}

std::string firstReason(const Position& position) {
  const WinModel model(test::exactWorth(yamsRules()));
  return text::reasonOf(text::Language::English, model.worth(), position,
                        coachingOf(model, position, nullptr));
}

TEST(Odds, AnOpenEndedRunMakesTheLargeStraightFiveTimesInNine) {
  const Position position = withOpen({test::kLargeStraight}, 0, {2, 3, 4, 5, 5}, 2);
  const Odds odds = oddsOf(position, Keep{{2, 3, 4, 5}});
  ASSERT_EQ(odds.makes.size(), 1U);
  EXPECT_EQ(odds.makes[0].cell, Cell(test::kLargeStraight));
  EXPECT_NEAR(odds.makes[0].chance, 5.0 / 9, 1e-6);
  EXPECT_EQ(firstReason(position), "Keeping 2 3 4 5 scores in Large straight 56% of the time.");
}

TEST(Odds, AZeroMakesNothing) {
  const Position position = withOpen({test::kLargeStraight}, 0, {2, 3, 4, 5, 5}, 0);
  EXPECT_TRUE(oddsOf(position, Score{test::kLargeStraight}).makes.empty());
}

TEST(Odds, TheBonusNeedsOneMoreSixInTwoRollsOfThreeDice) {
  const Position position = withOpen({upperBox(6)}, 45, {1, 2, 3, 6, 6}, 2);
  EXPECT_NEAR(oddsOf(position, Keep{{6, 6}}).bonus.value(), 1 - std::pow(5.0 / 6, 6), 1e-6);
  EXPECT_EQ(oddsOf(position, Score{upperBox(6)}).bonus, 0);
}

TEST(Odds, TheChanceOfTheBonusIsHowOftenTheExpertEarnsIt) {
  constexpr int kGames = 4000;
  const Worth& worth = test::exactWorth(yamsRules());
  const Bots bots(worth);
  int earned = 0;
  for (int game = 0; game < kGames; ++game) {
    Match match = test::newMatch(yamsRules(), 1, game);
    while (!match.game().finished()) bots.playTurn(BotLevel::Expert, match);
    earned += match.game().card(0).bonus() > 0 ? 1 : 0;
  }
  EXPECT_NEAR(worth.bonusChance(emptySheet(yamsRules())).value(), 1.0 * earned / kGames, 0.025);
}

TEST(Odds, ABoxThatIsSparedSaysWhatItIsWorthLater) {
  const Position position =
      withOpen({upperBox(1), test::kChance, test::kFullHouse}, 0, {1, 2, 2, 3, 4}, 0);
  EXPECT_THAT(firstReason(position), testing::HasSubstr("if kept for later"));
}

}  // namespace
}  // namespace yams::solver
