#include "core/bots/forecasts.hpp"

#include <numeric>
#include <set>

#include <gtest/gtest.h>

#include "core/analysis/review.hpp"
#include "core/bots/rivals.hpp"
#include "core/rules/first_presets.hpp"
#include "core/solver/turn_plan.hpp"
#include "tests/core/solver/solved.hpp"
#include "tests/support/boxes.hpp"

namespace yams::solver {
namespace {

using test::exactWorth;

constexpr double kOneWeight = 1.0 / Distribution::kCertain;

double chanceOfAtLeast(const Distribution& distribution, int points) {
  double chance = 0;
  int score = distribution.least();
  for (const auto weight : distribution.weights()) chance += score++ >= points ? weight : 0;
  return chance * kOneWeight;
}

CardState lateCard(const Rules& rules, test::Random& random, int mostOpen) {
  while (true) {
    const CardState card = test::randomPosition(rules, random).sheet.card();
    if (card.open.size() <= mostOpen) return card;
  }
}

double expectedScore(const Ending&, double expected) { return expected; }

TEST(Distribution, KeepsItsWholeWeightAndDropsEmptyEnds) {
  const std::vector<float> odds{0, 0, 1, 1, 1, 1e-9F, 0};
  const Distribution thirds(odds);
  EXPECT_EQ(thirds.least(), 2);
  EXPECT_EQ(thirds.most(), 4);
  EXPECT_DOUBLE_EQ(chanceOfAtLeast(thirds, 0), 1);
  EXPECT_DOUBLE_EQ(thirds.mean(), 3);
}

TEST(TurnPlan, PlaysAsTheSolverDoesWhenItsGoalIsTheExpectedScore) {
  test::Random random(1);
  for (const Rules& rules : firstPresets()) {
    const Worth& table = exactWorth(rules);
    for (int i = 0; i < 500; ++i) {
      const Position position = test::randomPosition(rules, random);
      const TurnPlan plan(table, position.sheet, expectedScore);
      const Action move = plan.best(position);
      EXPECT_LT(judge({table, position.sheet}, position, move).cost, 3 * kTolerance);
      const std::vector<double> chances = plan.chances();
      EXPECT_NEAR(std::accumulate(chances.begin(), chances.end(), 0.0), 1, 1e-12);
    }
  }
}

TEST(TurnPlan, DoesNotRollADieThatCannotMatter) {
  const Worth& table = exactWorth(yamsRules());
  const TurnPlan plan(table, CardState{.open = {test::kSmallStraight}}, expectedScore);
  EXPECT_EQ(plan.best({plan.sheet(), {1, 2, 3, 4, 4}, 2}), Action(Score{test::kSmallStraight}));
}

TEST(Forecast, GivesTheKnownChanceOfFiveAlikeInThreeRolls) {
  for (const Aim aim : {Aim::BestAverage, Aim::EachTarget}) {
    const Forecasts forecasts(exactWorth(yamsRules()), aim);
    const Distribution& last = forecasts.of(CardState{.open = {test::kFiveOfAKind}}).rest;
    EXPECT_EQ(last.most(), 50);
    EXPECT_NEAR(chanceOfAtLeast(last, 1), 2'783'176.0 / 60'466'176, kOneWeight);
  }
}

TEST(Forecast, HasTheSolversValueAsItsMean) {
  test::Random random(2);
  for (const Rules& rules : firstPresets()) {
    const Forecasts forecasts(exactWorth(rules), Aim::BestAverage);
    for (int i = 0; i < 40; ++i) {
      const CardState card = lateCard(rules, random, 5);
      EXPECT_NEAR(forecasts.of(card).rest.mean(), exactWorth(rules).expected(card), 0.01)
          << rules.id();
    }
  }
}

// The chance of `target` points or more, by planning each turn for that alone.
double bestChanceOf(int target, const Worth& worth, const CardState& card) {
  if (card.open.empty()) return target <= 0 ? 1 : 0;
  constexpr double kScale = 1e3;
  std::vector<double> worths;
  const TurnPlan plan(worth, card, [&](const Ending& ending, double) {
    return kScale *
           worths.emplace_back(bestChanceOf(target - ending.gain, worth, ending.column.card));
  });
  return std::inner_product(worths.begin(), worths.end(), plan.chances().begin(), 0.0);
}

TEST(Forecast, ForEachTargetIsTheBestChanceOfReachingIt) {
  test::Random random(3);
  for (const Rules& rules : firstPresets()) {
    const Forecasts forecasts(exactWorth(rules), Aim::EachTarget);
    for (int i = 0; i < 12; ++i) {
      const CardState card = lateCard(rules, random, 2);
      for (const int target : {1, 14, 31, 55, 110}) {
        EXPECT_NEAR(chanceOfAtLeast(forecasts.of(card).rest, target),
                    bestChanceOf(target, exactWorth(rules), card), 3 * kOneWeight);
      }
    }
  }
}

// Collects the cards that can follow, as the table tells them apart.
void collect(const Worth& table, const CardState& card,
             std::set<std::pair<BoxSet::Bits, int>>& seen) {
  const UpperStates& states = table.table()->upperStates();
  const bool earned = table.rules().bonusFor(card.upper) > 0;
  const int slot = earned ? states.lostSlot(card.open) : states.slotOf(card.open, card.upper);
  if (!seen.emplace(card.open.bits(), slot).second || card.open.empty()) return;
  const Endings endings(table.boxScores(), card);
  for (int i = 0; i < endings.size(); ++i) collect(table, endings[i].column.card, seen);
}

TEST(Forecast, TakesNoMoreWorkThanForeseen) {
  const Worth& table = exactWorth(yamsRules());
  test::Random random(4);
  for (int i = 0; i < 30; ++i) {
    const CardState card = lateCard(table.rules(), random, 6);
    std::set<std::pair<BoxSet::Bits, int>> cards;
    collect(table, card, cards);
    const int work = forecastWork(table.rules(), card, Aim::BestAverage);
    EXPECT_GE(work, std::ssize(cards));
    EXPECT_LE(work, 2 * std::ssize(cards));
  }
}

TEST(Rivals, ATieCountsAsHalfAWin) {
  Rivals rivals;
  rivals.add(200, {});
  EXPECT_EQ(rivals.chanceOf(0, {}), 0);
  EXPECT_EQ(rivals.chanceOf(199, {}), 0);
  EXPECT_EQ(rivals.chanceOf(200, {}), 0.5);
  EXPECT_EQ(rivals.chanceOf(201, {}), 1);
}

TEST(Rivals, EveryOneMustBeBeaten) {
  const Distribution noneOrTwo(std::vector<float>{2, 0, 1});
  Rivals rivals;
  rivals.add(100, noneOrTwo);
  rivals.add(100, noneOrTwo);
  EXPECT_NEAR(rivals.chanceOf(101, {}), 4.0 / 9, 1e-12);
  EXPECT_NEAR(rivals.chanceOf(99, noneOrTwo), 4.0 / 27, 1e-12);
}

}  // namespace
}  // namespace yams::solver
