// The exact table under house rules, up to the limits of the rule format.
#include <algorithm>
#include <sstream>
#include <string>

#include <gtest/gtest.h>

#include "core/record/rules_file.hpp"
#include "core/rules/presets.hpp"
#include "core/solver/exact_table.hpp"
#include "tests/core/solver/reference_solver.hpp"
#include "tests/support/files.hpp"
#include "tests/support/random_rules.hpp"

namespace yams::solver {
namespace {

// Any rules that have an exact table and at most three lower boxes.
Rules smallExactRules(test::Random& random) {
  for (;;) {
    Definition definition = test::randomRules(random).definition();
    definition.columns = {ColumnDefinition{}};
    Rules rules(definition);
    if (hasExactTable(rules) && definition.boxes.size() <= 3) return rules;
  }
}

// With every lower box open and at most two upper ones, and a subtotal near the bonus.
CardState lateCard(const Rules& rules, test::Random& random) {
  const BoxSet kept{upperBox(1 + random.below(kFaceCount)), upperBox(1 + random.below(kFaceCount))};
  CardState card = rules.emptyCard();
  for (const Box box : rules.boxSet().upper()) {
    const int count = std::min(kDiceCount, rules.bonusAt() / 21 + random.below(2));
    if (!kept.contains(box)) card = rules.after(card, box, count * faceOf(box));
  }
  return card;
}

TEST(HouseTable, IsForOneFreeColumnWhoseBoxesCountAlone) {
  Definition sheet = preset("famille")->definition();
  sheet.columns = {{ColumnKind::Free, kMaxTimes}};
  EXPECT_TRUE(hasExactTable(Rules(sheet)));
  for (const Spread spread : {Spread::TimesAces, Spread::Ordered}) {
    Definition other = sheet;
    other.spread = spread;
    EXPECT_FALSE(hasExactTable(Rules(other)));
  }
  sheet.columns = {{ColumnKind::Down}};
  EXPECT_FALSE(hasExactTable(Rules(sheet)));
  EXPECT_FALSE(hasExactTable(*preset("triple")));
}

TEST(HouseTable, GivesThePublishedOptima) {
  EXPECT_NEAR(Table(*preset("famille")).expected(), 236.266060, 1e-4);
  EXPECT_NEAR(Table(*preset("yacht")).expected(), 191.774369, 1e-4);
}

TEST(HouseTable, GivesTheOptimaOfTheReferenceFiles) {
  const auto optima = test::sharedFile("rules/expected.tsv");
  if (!optima) GTEST_SKIP() << "../shared is not there";
  std::istringstream lines(optima->substr(optima->find('\n')));
  int solvedCount = 0;
  for (std::string file, optimum, exact; lines >> file >> optimum >> exact;) {
    const Rules rules = record::readRules(test::sharedFile("rules/" + file).value()).rules.value();
    ASSERT_EQ(hasExactTable(rules), exact == "yes") << file;
    if (exact != "yes") continue;
    EXPECT_NEAR(Table(rules).expected(), std::stod(optimum), 1e-4) << file;
    ++solvedCount;
  }
  EXPECT_GE(solvedCount, 5);
}

TEST(HouseTable, ALoneMoinsTakesOffTheLowestSumOfThreeRolls) {
  const Rules& rules = *preset("famille");
  EXPECT_NEAR(Table(rules).expected({.open = {rules.moinsBox()}}), -5 * (7 - 14.0 / 3), 1e-5);
}

TEST(HouseTable, ABonusThatGrowsDoublesEachPointBeyondIt) {
  const Table table(Rules({.name = "Growing", .bonus = Bonus{60, 30, true}}));
  const double sixes = 6 * 5 * (1 - 125.0 / 216);
  EXPECT_NEAR(table.expected({.open = {upperBox(6)}, .upper = 29}), sixes, 1e-5);
  EXPECT_NEAR(table.expected({.open = {upperBox(6)}, .upper = 60}), 2 * sixes, 1e-5);
  EXPECT_NEAR(table.expected({.open = {upperBox(6)}, .upper = 75}), 2 * sixes, 1e-5);
  EXPECT_EQ(table.expected({.open = {}, .upper = kMaxBonusAt}), 0);
}

TEST(HouseTable, AgreesWithTheReferenceOnRandomRules) {
  test::Random random(15);
  for (int i = 0; i < 40; ++i) {
    const Rules rules = smallExactRules(random);
    const Table table(rules);
    test::ReferenceSolver reference(rules);
    reference.expected(lateCard(rules, random));
    reference.forEachCard([&](const CardState& card, double value) {
      ASSERT_NEAR(table.expected(card), value, std::min(1e-3, table.tolerance()))
          << "rules " << i << ", open " << card.open.bits() << ", upper " << card.upper;
      const CardState alike{card.open, table.representative(card), card.extraArmed};
      ASSERT_NEAR(table.expected(alike), value, table.tolerance()) << "rules " << i;
    });
  }
}

// With no bonus the rows are short, so that even this is quick.
TEST(HouseTable, SolvesTwelveBoxesOfTheMostPoints) {
  Definition sheet{.name = "Largest", .joker = Joker{kMaxPoints}};
  for (const char* needs : {"aaaaa", "aaaa", "aaa", "aa", "aabb", "aaabb", "1234", "12345", "66",
                            "sum<=10", "sum>=24", "abcde"}) {
    const std::string id = sheet.boxes.empty() ? "yams" : "b" + std::to_string(sheet.boxes.size());
    sheet.boxes.push_back({id, anyOf({needs}), kMaxPoints, PaidDice::Matched});
  }
  const Rules rules(sheet);
  int tasks = 0;
  const Table table(rules, bestIsa(), [&](int count, const Task& task) {
    tasks += count;
    runInTurn(count, task);
  });
  EXPECT_EQ(tasks, Table::rowCount(rules));
  const auto future = [&](const CardState& next) { return table.expected(next); };
  for (CardState card = rules.emptyCard(); !card.open.empty();) {
    ASSERT_NEAR(table.expected(card), test::referenceTurn(rules, card, future), table.tolerance());
    card = rules.after(card, *card.open.begin(), 0);
  }
}

}  // namespace
}  // namespace yams::solver
