#include <array>
#include <stdexcept>
#include <string>

#include <gtest/gtest.h>

#include "core/record/writer.hpp"
#include "core/released/bridge.hpp"
#include "core/released/solver.hpp"
#include "core/released/text.hpp"

namespace yams::released {
namespace {

TEST(ReleasedPresets, ScoreEveryRollAsTheLiveOnesDo) {
  for (const RuleSet& rules : ruleSets()) {
    const Rules live = toLive(rules);
    ASSERT_EQ(live.boxes().size(), rules.lines().size());
    EXPECT_EQ(live.bonusFor(63), rules.bonusFor(63));
    for (std::size_t line = 0; line < rules.lines().size(); ++line) {
      const Box box = rules.lines()[line].box;
      ASSERT_EQ(toLive(rules, box), live.boxes()[line]);
      ASSERT_EQ(yams::idOf(live, live.boxes()[line]), idOf(box));
      for (const yams::solver::Node roll : yams::solver::lattice().rolls()) {
        const Dice& dice = yams::solver::lattice().dice(roll);
        ASSERT_EQ(rules.score(box, dice), live.score(toLive(rules, box), dice));
      }
    }
  }
}

constexpr int allEven(const Dice& dice) {
  return dice.count(2) + dice.count(4) + dice.count(6) == kDiceCount ? dice.sum() : 0;
}

// Out of the usual order, and with one upper box.
constexpr std::array kOddCard{BoxRule{Box::TwoPairs, allEven, {}},
                              BoxRule{Box::Sixes, pattern::face<6>, {}},
                              BoxRule{Box::FullHouse, pattern::fullHouse, {Pay::Kind::Fixed, 300}}};
constexpr RuleSet kOddRules{"odd", "Odd", kOddCard, {18, 5}};

TEST(OwnRuleSet, WithItsOwnPatternsIsPlayedSolvedReviewedAndWritten) {
  Match match({.rules = &kOddRules, .players = {{"Léa"}}, .seed = 1});
  const Game& game = match.game();
  const ScoreCard& card = game.card(0);
  const solver::Table table(kOddRules);
  const solver::Bots bots(table);
  while (!game.finished()) bots.playTurn(BotLevel::Expert, match);

  int total = kOddRules.bonusFor(card.upper());
  for (const Turn& turn : game.turns()) {
    EXPECT_EQ(card.scoreIn(turn.box), kOddRules.score(turn.box, turn.hand.dice()));
    total += turn.points.score;
  }
  EXPECT_EQ(game.turnCount(), 3);
  EXPECT_EQ(card.total(), total);
  EXPECT_EQ(solver::review(table, game).players[0].lost, 0);
  EXPECT_NE(record::write(match).find(R"("rules": "odd")"), std::string::npos);
}

TEST(OwnRuleSet, IsNamedAndSummedUpFromItsData) {
  const RuleSet mine("my_rules", "Kniffel", defaultRules().lines().first(12), {60, 30});
  EXPECT_EQ(text::summaryOf(text::Language::French, mine),
            "12 cases. Brelan et carré ne comptent que leurs dés.");
  EXPECT_EQ(text::labelOf(text::Language::English, mine, Box::FiveOfAKind), "Kniffel");
  EXPECT_EQ(mine.findBox("kniffel"), Box::FiveOfAKind);
  EXPECT_THROW(RuleSet("high", "High", mine.lines(), {65, 30}), std::invalid_argument);
}

TEST(ReleasedCheck, RefusesWhatOnlyFormat2Holds) {
  yams::Match match({.players = {{"Léa"}}});
  ASSERT_EQ(match.enter({3, 3, 5, 5, 5}), std::nullopt);
  ASSERT_EQ(match.score(yams::upperBox(5), Mark::Struck), std::nullopt);
  const record::Report report = record::check(yams::record::write(match));
  EXPECT_EQ(report.findings.at(0).code, record::Code::NewerFormat);
  EXPECT_FALSE(report.record);
}

TEST(ReleasedGame, IsCopiedWhole) {
  Game game(defaultRules(), 1);
  const Game copy = game;
  ASSERT_EQ(game.play(Hand::entered({1, 2, 3, 4, 5}), Box::Chance), std::nullopt);
  EXPECT_EQ(game.card(0).total(), 15);
  EXPECT_EQ(copy.card(0).total() + copy.round(), 0);
}

}  // namespace
}  // namespace yams::released
