#include <cmath>
#include <cstring>
#include <iostream>

#include <gtest/gtest.h>

#include "core/base/random.hpp"
#include "core/rules/first_presets.hpp"
#include "core/solver/exact_table.hpp"
#include "tests/core/solver/reference_solver.hpp"
#include "tests/core/solver/solved.hpp"
#include "tests/support/boxes.hpp"

namespace yams::solver {
namespace {

using test::solved;

TEST(Table, GivesTheKnownExpectedScores) {
  EXPECT_NEAR(solved(*firstPreset("yams")).expected(), 237.027449, 1e-4);
  EXPECT_NEAR(solved(*firstPreset("yahtzee")).expected(), 254.587729, 1e-4);
  EXPECT_NEAR(solved(*firstPreset("yatzy")).expected(), 248.439989, 1e-4);
}

TEST(Table, AFullCardHasNothingToCome) {
  for (const int upper : {0, 62, 63, 105}) {
    EXPECT_EQ(solved(yamsRules()).expected({.open = {}, .upper = upper}), 0);
  }
}

TEST(Table, ChanceAloneIsWorthFiveDiceRolledThreeTimes) {
  EXPECT_NEAR(solved(yamsRules()).expected({.open = {test::kChance}}), 5 * 14.0 / 3, 1e-5);
}

TEST(Table, CountsTheBonusOnlyWhileItCanStillBeEarned) {
  const auto withOnesOpen = [](int upper) {
    return solved(yamsRules()).expected({.open = {test::kOnes}, .upper = upper});
  };
  const double dieMisses = 125.0 / 216;
  const double ones = 5 * (1 - dieMisses);
  EXPECT_NEAR(withOnesOpen(57), ones, 1e-5);
  EXPECT_NEAR(withOnesOpen(62), ones + 35 * (1 - std::pow(dieMisses, 5)), 1e-5);
  EXPECT_NEAR(withOnesOpen(63), ones, 1e-5);
}

TEST(Table, EachCardIsWorthItsBestTurn) {
  test::Random random(1);
  for (const Rules& rules : firstPresets()) {
    const Table& table = solved(rules);
    const auto future = [&](const CardState& next) { return table.expected(next); };
    for (int i = 0; i < 300; ++i) {
      const CardState card = test::randomPosition(rules, random).sheet.card();
      ASSERT_NEAR(table.expected(card), test::referenceTurn(rules, card, future), 5e-5)
          << rules.id() << ", open " << card.open.bits() << ", upper " << card.upper;
    }
  }
}

// A seeded game against a bot must be the same game on every platform. A change in the order of the
// kernel's sums changes this number, and may change a bot's choice between near ties.
TEST(Table, HasTheSameBitsOnEveryPlatform) {
  test::Random random(2);
  std::uint64_t signature = 0;
  for (const Rules& rules : firstPresets()) {
    for (int i = 0; i < 2000; ++i) {
      const double value = solved(rules).expected(test::randomPosition(rules, random).sheet.card());
      std::uint64_t bits = 0;
      std::memcpy(&bits, &value, sizeof bits);
      signature = derive(signature, bits);
    }
  }
  EXPECT_EQ(signature, 7889636074669263606U);
}

TEST(Table, TasksMayRunInAnyOrder) {
  const Table backwards(yamsRules(), bestIsa(), [](int count, const Task& task) {
    while (count > 0) task(--count);
  });
  EXPECT_EQ(backwards.expected(), solved(yamsRules()).expected());
}

// It takes minutes, so it runs only with --gtest_also_run_disabled_tests.
TEST(Table, DISABLED_EveryCardAgreesWithTheReference) {
  for (const Rules& rules : firstPresets()) {
    test::ReferenceSolver reference(rules);
    reference.expected(rules.emptyCard());
    double worst = 0;
    reference.forEachCard([&](const CardState& card, double value) {
      worst = std::max(worst, std::abs(solved(rules).expected(card) - value));
    });
    EXPECT_LT(worst, 1e-3);
    std::cout << rules.id() << ": the largest error is " << worst << '\n';
  }
}

}  // namespace
}  // namespace yams::solver
