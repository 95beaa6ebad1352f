#include "core/g2048/autoplay.hpp"

#include <gtest/gtest.h>

#include "tests/core/g2048/boards.hpp"

namespace yams::g2048 {
namespace {

TEST(Autoplay, WinsOnASmallBudgetAndStopsAtTheTileAskedFor) {
  Searcher searcher;
  const Outcome outcome = playOut(Game(Size(), 1), searcher, {50'000, kWinningRank});
  EXPECT_EQ(outcome.largest, kWinningRank);
  EXPECT_LT(outcome.moves, 1100U);
}

TEST(Autoplay, WinsOnLargerBoardsToo) {
  Searcher searcher;
  for (const int side : {5, 8}) {
    const Outcome outcome = playOut(Game(sizeOf(side), 1), searcher, {100'000, kWinningRank});
    EXPECT_EQ(outcome.largest, kWinningRank) << side;
  }
}

TEST(Autoplay, OtherwisePlaysUntilTheGameIsOver) {
  Searcher searcher;
  // Random moves seldom pass 64 on 3×3.
  EXPECT_GE(pointsOf(playOut(Game(sizeOf(3), 1), searcher, {50'000, {}}).largest), 128U);
}

TEST(Tally, CountsTheGamesThatMadeATileOrALargerOne) {
  Tally tally;
  for (int game = 0; game < 10; ++game) tally.add({game < 8 ? Rank{13} : Rank{11}, 100, 7, 3});
  EXPECT_EQ(tally.worst(), 11);
  EXPECT_EQ(tally.best(), 13);
  EXPECT_EQ(tally.meanScore(), 100U);
  EXPECT_EQ(tally.moves(), 70U);
  EXPECT_EQ(tally.nodes(), 30U);

  const Share most = tally.reached(12);
  EXPECT_DOUBLE_EQ(most.observed, 0.8);
  EXPECT_NEAR(most.low, 0.4902, 1e-4);
  EXPECT_NEAR(most.high, 0.9433, 1e-4);
  EXPECT_NEAR(tally.reached(11).low, 0.7225, 1e-4);
  EXPECT_NEAR(tally.reached(14).high, 0.2775, 1e-4);
}

}  // namespace
}  // namespace yams::g2048
