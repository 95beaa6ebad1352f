#include "core/analysis/winning.hpp"

#include <map>
#include <tuple>

#include <gtest/gtest.h>

#include "core/analysis/situation_code.hpp"
#include "tests/core/bots/games.hpp"
#include "tests/support/plain_turn.hpp"

namespace yams::solver {
namespace {

// Searches every roll and every action of both players, with nothing of the solver's.
class BruteForce {
 public:
  // For the player who is about to roll.
  double chanceOf(const ScoreCard& own, const ScoreCard& rival) {
    const int lead = own.total() - rival.total();
    if (own.state().open.empty() && rival.state().open.empty()) return lead == 0 ? 0.5 : lead > 0;
    const auto key = std::tuple(own.state().open.bits(), own.state().upper,
                                rival.state().open.bits(), rival.state().upper, lead);
    if (!known_.contains(key)) known_[key] = turnOf(own, rival).beforeRolling();
    return known_[key];
  }

  test::PlainTurn turnOf(const ScoreCard& own, const ScoreCard& rival) {
    return {own, [this, rival](const ScoreCard& next) { return 1 - chanceOf(rival, next); }};
  }

 private:
  std::map<std::tuple<BoxSet::Bits, int, BoxSet::Bits, int, int>, double> known_;
};

Situation ending(std::string_view code) { return situationFrom(yamsRules(), code).value(); }

TEST(Winning, TheLastTwoRoundsAreThoseOfABruteForceSearch) {
  const WinModel model(test::exactWorth(yamsRules()));
  // Sixes and the large straight are open against the full house and the Yam's; then one round on.
  for (const std::string_view code :
       {"1_23456_2_0_0_3.6.9.12.15..18.0.25.30..0.21_3.6.9.12.15.12.18.24..30.40..19",
        "1_33566_2_0_1_3.6.9.12.15..18.0.25.30.0.0.21_3.6.9.12.15.12.18.24..30.40..19"}) {
    const auto [board, position] = ending(code);
    const ScoreCard& rival = board.cards()[1 - board.seat()];
    BruteForce search;
    EXPECT_NEAR(model.exactChance(board).value(), search.chanceOf(board.card(), rival), 1e-5);

    Hand hand;
    test::must(hand.roll(position.dice));
    const TurnToWin turn = TurnToWin::of(model, board).value();
    for (const auto& valued : search.turnOf(board.card(), rival).actions(hand, {})) {
      EXPECT_NEAR(turn.chanceAfter(valued.action, position), valued.value, 1e-5);
    }
  }
}

// The rival has finished 76 points ahead. Only a Yam's and 27 or more in Chance get past that.
constexpr std::string_view kOnlyAYamsWins =
    "1_45566_0_0_1_3.6.9.12.15.18.18.24.25.30.40.0.5_3.6.9.12.15.12.18.24.25.0.40..";

TEST(Winning, KeepingTheOneBoxThatCanStillWinIsNoMistake) {
  const WinModel model(test::exactWorth(yamsRules()));
  auto [board, position] = ending(kOnlyAYamsWins);
  ASSERT_EQ(board.cards()[0].total() - board.card().total(), 76);
  position.dice = {5, 5, 6, 6, 6};

  const Decision forChance = judgeToWin(model, board, position, Score{test::kChance});
  EXPECT_EQ(forChance.win.value().cost, 0);
  EXPECT_TRUE(forChance.isSound());

  const Decision striking = judgeToWin(model, board, position, Score{test::kFiveOfAKind});
  EXPECT_NEAR(striking.win.value().cost, 0.046029, 1e-5);
  EXPECT_EQ(striking.advised(), Action(Score{test::kChance}));
  EXPECT_FALSE(striking.isSound());
}

TEST(Winning, TheChampionGivesUpNoChanceAndItsGamblesAreNeverAmongTheCostliest) {
  const WinModel model(test::exactWorth(yamsRules()));
  int playsToWin = 0;
  for (Seed seed = 0; seed < 6; ++seed) {
    const Match match = test::playedBy({BotLevel::Champion, BotLevel::Casual}, yamsRules(), seed);
    const Review reviewed = reviewToWin(model, match.game());
    const PlayerReview& champion = reviewed.players[0];
    EXPECT_NEAR(champion.total, champion.start + champion.luck - champion.lost, 1e-6);
    for (const DecisionRef decision : decisionsOf(reviewed, 0)) {
      EXPECT_FALSE(decision->costsChance());
      EXPECT_TRUE(decision->win || decision.turn->round < 11);
      playsToWin += decision->isPlayToWin() ? 1 : 0;
    }
    for (const DecisionRef decision : costliest(reviewed)) EXPECT_FALSE(decision->isPlayToWin());
  }
  EXPECT_GT(playsToWin, 0);
}

TEST(Winning, ALonePlayerStillSeesTheirMistakes) {
  const WinModel model(test::exactWorth(yamsRules()));
  const Review reviewed =
      reviewToWin(model, test::playedBy({BotLevel::Novice}, yamsRules(), 1).game());
  ASSERT_EQ(costliest(reviewed).size(), 3U);
  for (const DecisionRef decision : decisionsOf(reviewed, 0)) {
    EXPECT_FALSE(decision->win);
    EXPECT_LE(decision->cost, costliest(reviewed)[0]->cost);
  }
}

}  // namespace
}  // namespace yams::solver
