#include "core/game/scoreboard.hpp"

#include <gtest/gtest.h>

#include "core/rules/first_presets.hpp"
#include "tests/support/boxes.hpp"
#include "tests/support/random_play.hpp"

namespace yams {
namespace {

TEST(Scoreboard, AStepFillsTheCardAtTurnAndPassesTheTurn) {
  Scoreboard board(yamsRules(), 2);
  EXPECT_EQ(board.step(Hand::entered({2, 2, 5, 5, 5}), test::kFullHouse), Points{25});
  EXPECT_EQ(board.cards()[0].scoreIn(test::kFullHouse), 25);
  EXPECT_EQ(board.seat(), 1);
  EXPECT_EQ(board.round(), 0);
}

TEST(Scoreboard, AFaultyTurnCountsZeroAndTheGameGoesOn) {
  Scoreboard board(yamsRules(), 2);
  EXPECT_EQ(board.refusal({}, test::kChance), Refusal::NotRolledYet);
  EXPECT_EQ(board.step({}, test::kChance), Points{});
  EXPECT_EQ(board.step(Hand::entered({6, 6, 6, 6, 6}), std::nullopt), Points{});
  EXPECT_EQ(board.cards()[0].scoreIn(test::kChance), 0);
  EXPECT_EQ(board.cards()[1].state(), yamsRules().emptyCard());
  EXPECT_EQ(board.round(), 1);
}

TEST(Scoreboard, StepsThroughAGameToTheSameCards) {
  for (const Rules& rules : firstPresets()) {
    const Game game = test::randomMatch(rules, 3, 11).game();
    Scoreboard board(rules, 3);
    for (const Turn& turn : game.turns()) {
      ASSERT_EQ(board.refusal(turn.hand, turn.cell), std::nullopt);
      ASSERT_EQ(board.step(turn.hand, turn.cell), turn.points);
    }
    EXPECT_EQ(board.refusal(game.turns()[0].hand, test::kChance), Refusal::GameOver);
    for (Seat seat = 0; seat < 3; ++seat) {
      EXPECT_EQ(board.cards()[seat].total(), game.card(seat).total());
    }
  }
}

}  // namespace
}  // namespace yams
