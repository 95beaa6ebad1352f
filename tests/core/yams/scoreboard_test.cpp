#include "core/yams/scoreboard.hpp"

#include <gtest/gtest.h>

#include "tests/support/random_play.hpp"

namespace yams {
namespace {

TEST(Scoreboard, AStepFillsTheCardAtTurnAndPassesTheTurn) {
  Scoreboard board(defaultRules(), 2);
  EXPECT_EQ(board.step(Hand::entered({2, 2, 5, 5, 5}), Box::FullHouse), Points{25});
  EXPECT_EQ(board.cards()[0].scoreIn(Box::FullHouse), 25);
  EXPECT_EQ(board.seat(), 1);
  EXPECT_EQ(board.round(), 0);
}

TEST(Scoreboard, AFaultyTurnCountsZeroAndTheGameGoesOn) {
  Scoreboard board(defaultRules(), 2);
  EXPECT_EQ(board.refusal({}, Box::Chance), Refusal::NotRolledYet);
  EXPECT_EQ(board.step({}, Box::Chance), Points{});
  EXPECT_EQ(board.step(Hand::entered({6, 6, 6, 6, 6}), std::nullopt), Points{});
  EXPECT_EQ(board.cards()[0].scoreIn(Box::Chance), 0);
  EXPECT_EQ(board.cards()[1].state(), defaultRules().emptyCard());
  EXPECT_EQ(board.round(), 1);

  board.skipTo(board.turnOf(4, 1));
  EXPECT_EQ(board.round(), 4);
  EXPECT_EQ(board.seat(), 1);
}

TEST(Scoreboard, StepsThroughAGameToTheSameCards) {
  for (const RuleSet& rules : ruleSets()) {
    const Game game = test::randomMatch(rules, 3, 11).game();
    Scoreboard board(rules, 3);
    for (const Turn& turn : game.turns()) {
      ASSERT_EQ(board.refusal(turn.hand, turn.box), std::nullopt);
      ASSERT_EQ(board.step(turn.hand, turn.box), turn.points);
    }
    EXPECT_EQ(board.refusal(game.turns()[0].hand, Box::Chance), Refusal::GameOver);
    for (Seat seat = 0; seat < 3; ++seat) {
      EXPECT_EQ(board.cards()[seat].total(), game.card(seat).total());
    }
  }
}

}  // namespace
}  // namespace yams
