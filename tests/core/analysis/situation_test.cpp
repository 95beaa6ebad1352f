#include "core/analysis/situation.hpp"

#include <gtest/gtest.h>

#include "core/analysis/situation_code.hpp"
#include "core/rules/presets.hpp"
#include "tests/core/bots/games.hpp"
#include "tests/support/random_rules.hpp"

namespace yams::solver {
namespace {

void expectEachChoiceReadsBack(const Rules& rules, test::Random& random) {
  Match match = test::newMatch(rules, 2, random.below(1000));
  while (!match.game().finished()) test::playRandomMove(match, random);
  for (int turn = random.below(5); turn < match.game().turnCount(); turn += 11) {
    for (const PastChoice& choice : choicesIn(match.game(), turn)) {
      const Situation& original = choice.situation;
      const auto read = situationFrom(rules, codeOf(original));
      ASSERT_TRUE(read) << codeOf(original);
      EXPECT_EQ(read->position, original.position);
      EXPECT_EQ(read->board.seat(), match.game().seatOf(turn));
      for (const Seat seat : {0, 1}) {
        EXPECT_EQ(read->board.cards()[seat].total(), original.board.cards()[seat].total());
      }
    }
  }
}

TEST(Situation, EveryMomentOfAGameReadsBackFromItsCode) {
  test::Random random(18);
  for (const Rules& rules : presets()) expectEachChoiceReadsBack(rules, random);
  for (int i = 0; i < 6; ++i) expectEachChoiceReadsBack(test::randomRules(random), random);
}

TEST(Situation, AnAddressOfFormatOneStillOpens) {
  const Situation read =
      situationFrom(*preset("yahtzee"), "1_13356_1d_0_1_3_.4.x.........50e100").value();
  EXPECT_EQ(read.board.seat(), 1);
  EXPECT_EQ(read.board.cards()[0].total(), 3);
  EXPECT_EQ(read.board.card().total(), 154);
  EXPECT_TRUE(read.board.card().isStruck(upperBox(3)));
  EXPECT_EQ(read.position.dice, (Dice{1, 3, 3, 5, 6}));
  EXPECT_TRUE(read.position.dry && read.position.sheet.card().extraArmed);
}

TEST(Situation, ACodeThatNoGameCouldReachIsRefused) {
  for (const std::string_view code :
       {"", "1", "2_23455_2_0_0_", "1_2345_2_0_0_", "1_23457_2_0_0_", "1_23455_3_0_0_",
        "1_23455__0_0_", "1_23455_2z_0_0_", "1_23455_2_1_0_", "1_23455_2_99_0_", "1_23455_2_0_1_",
        "1_23455_2_0_-1_", "1_23455_2_0_0_6", "1_23455_2_0_0_.3", "1_23455_2_0_0_1e100",
        "1_23455_2_0_0_.............1"}) {
    EXPECT_FALSE(situationFrom(yamsRules(), code)) << code;
  }
  EXPECT_TRUE(situationFrom(yamsRules(), "1_23455_2_0_0_"));
}

TEST(Situation, IsPlayedToItsEndAgainstTheChampion) {
  const WinModel model(test::exactWorth(yamsRules()));
  Situation situation =
      situationFrom(yamsRules(), "1_23455_2_0_0_3.6.9.12.15.18.18.0.25.30_3.6.9.12.15.18.18.0.25")
          .value();
  situation = after(situation, Keep{{5, 5}}, 1);
  EXPECT_EQ(situation.position.rerolls, 1);
  EXPECT_GE(situation.position.dice.count(5), 2);
  std::size_t rivalTurns = 0;
  for (const Box box : {test::kLargeStraight, test::kFiveOfAKind, test::kChance}) {
    ASSERT_TRUE(allows(model.worth(), situation.position, Score{box}));
    situation = after(situation, Score{box}, 1);
    rivalTurns += playRivals(model, situation, 0, 1).size();
  }
  EXPECT_TRUE(situation.board.finished());
  EXPECT_EQ(rivalTurns, 4U);
}

TEST(Situation, TakesTheWordsOfAGame) {
  const Worth& worth = test::exactWorth(yamsRules());
  const Position position = situationFrom(yamsRules(), "1_23455_1_0_0_3")->position;
  EXPECT_EQ(*actionFromWords(worth, position, "garder 5 5"), Action(Keep{{5, 5}}));
  EXPECT_EQ(*actionFromWords(worth, position, "score chance"), Action(Score{test::kChance}));
  for (const std::string_view line : {"keep 66", "score nombre1", "undo", "dance"}) {
    EXPECT_FALSE(actionFromWords(worth, position, line)) << line;
  }
}

}  // namespace
}  // namespace yams::solver
