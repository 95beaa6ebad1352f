#include "core/analysis/review.hpp"

#include <algorithm>

#include <gtest/gtest.h>

#include "core/analysis/win_chances.hpp"
#include "core/rules/first_presets.hpp"
#include "core/solver/turn_advice.hpp"
#include "tests/core/bots/games.hpp"
#include "tests/support/boxes.hpp"

namespace yams::solver {
namespace {

using test::exactWorth;
using test::must;

constexpr double kRounding = 1e-9;

Review reviewOf(const Game& game) { return review(exactWorth(game.rules()), game); }

void expectIdentity(const Game& game) {
  const Review reviewed = reviewOf(game);
  for (Seat seat = 0; seat < game.playerCount(); ++seat) {
    const PlayerReview& player = reviewed.players[seat];
    EXPECT_NEAR(player.total, reviewed.start + player.luck - player.lost, kRounding);
    EXPECT_EQ(player.scored, game.card(seat).total());
    EXPECT_EQ(player.total == player.scored, game.card(seat).state().open.empty());
  }
}

Game lastDiceOf(const Game& game) {
  Game entered(game.rules(), game.playerCount());
  for (const Turn& turn : game.turns())
    must(entered.play(Hand::entered(turn.hand.dice()), turn.cell));
  return entered;
}

TEST(Review, TotalIsStartPlusLuckLessLost) {
  for (const Rules& rules : firstPresets()) {
    for (Seed seed = 0; seed < 100; ++seed) {
      const Match match = test::randomMatch(rules, 1 + static_cast<int>(seed % 3), seed);
      expectIdentity(match.game());
      expectIdentity(lastDiceOf(match.game()));
    }
  }
}

TEST(Review, HoldsAfterEveryTurnOfRealDiceWithJokers) {
  for (const Rules& rules : firstPresets()) {
    test::Random random(7);
    for (int game = 0; game < 10; ++game) {
      Match match({.rules = rules, .players = {{"A"}, {"B"}}});
      while (!match.game().finished()) {
        test::playRandomMove(match, random);
        expectIdentity(match.game());
      }
    }
  }
}

TEST(Review, TheExpertLosesNothing) {
  for (const Rules& rules : firstPresets()) {
    for (Seed seed = 0; seed < 50; ++seed) {
      const Review reviewed = reviewOf(test::playedBy({BotLevel::Expert}, rules, seed).game());
      EXPECT_EQ(reviewed.players[0].lost, 0);
      EXPECT_TRUE(costliest(reviewed).empty());
    }
  }
}

TEST(Review, LuckAveragesOutHoweverBadThePlay) {
  constexpr int kGames = 1000;
  double luck = 0;
  for (Seed seed = 0; seed < kGames; ++seed) {
    luck += reviewOf(test::randomMatch(yamsRules(), 1, seed).game()).players[0].luck;
  }
  EXPECT_NEAR(luck / kGames, 0, 5);
}

TEST(Review, CostsAreThoseOfTheAdvice) {
  const Worth& table = exactWorth(yamsRules());
  const Review reviewed = reviewOf(test::randomMatch(yamsRules(), 1, 3).game());
  for (const DecisionRef decision : decisionsOf(reviewed, 0)) {
    for (const Option& option : advise(table, decision->position)) {
      EXPECT_TRUE(option.action != decision->played || option.cost == decision->cost);
      EXPECT_TRUE(option.action != decision->best || option.cost == 0);
    }
  }
}

TEST(Review, StoppingEarlyGivesUpWhatTheRerollsWereWorth) {
  Game game = test::downToChance(1, {});
  must(game.roll({1, 6, 6, 6, 6}));
  must(game.score(test::kChance));
  const Decision last = reviewOf(game).turns.back().decisions.back();
  EXPECT_EQ(last.best, Action(Keep{{6, 6, 6, 6}}));
  EXPECT_NEAR(last.cost, 4.25 - 1, 1e-4);  // A die that may be rolled twice is worth 4.25.
}

TEST(Review, KeepingAllFiveWastesARoll) {
  Game game = test::downToChance(1, {});
  const Dice dice{1, 6, 6, 6, 6};
  must(game.roll(dice));
  must(game.reroll(dice, dice));
  must(game.score(test::kChance));
  const TurnReview turn = reviewOf(game).turns.back();
  EXPECT_NEAR(turn.decisions[0].cost, 4.25 - 3.5, 1e-4);
  EXPECT_NEAR(turn.decisions[1].cost, 3.5 - 1, 1e-4);
  EXPECT_EQ(turn.worstGrade(), Grade::Mistake);
  expectIdentity(game);
}

TEST(Review, OfLastDiceJudgesOnlyTheBox) {
  const Review reviewed = reviewOf(test::downToChance(1, {{1, 6, 6, 6, 6}}));
  EXPECT_TRUE(reviewed.hasLastDiceOnly());
  const TurnReview& turn = reviewed.turns.back();
  ASSERT_EQ(turn.decisions.size(), 1U);
  EXPECT_EQ(turn.lost, 0);
  EXPECT_NEAR(turn.luck, 25 - 70.0 / 3, 1e-4);
}

TEST(Review, NamesTheThreeCostliestDecisions) {
  const Review reviewed = reviewOf(test::randomMatch(yamsRules(), 2, 4).game());
  std::vector<double> costs;
  for (const TurnReview& turn : reviewed.turns) {
    for (const Decision& decision : turn.decisions) costs.push_back(decision.cost);
  }
  std::sort(costs.rbegin(), costs.rend());
  const std::vector<DecisionRef> worst = costliest(reviewed);
  ASSERT_EQ(worst.size(), 3U);
  for (int i = 0; i < 3; ++i) EXPECT_EQ(worst[i]->cost, costs[i]);
}

TEST(Grade, EachLimitBelongsToTheWorseGrade) {
  EXPECT_EQ(gradeOf(0), Grade::Best);
  EXPECT_EQ(gradeOf(0.001), Grade::Fine);
  EXPECT_EQ(gradeOf(0.499), Grade::Fine);
  EXPECT_EQ(gradeOf(0.5), Grade::Inaccuracy);
  EXPECT_EQ(gradeOf(1.999), Grade::Inaccuracy);
  EXPECT_EQ(gradeOf(2), Grade::Mistake);
  EXPECT_EQ(gradeOf(4.999), Grade::Mistake);
  EXPECT_EQ(gradeOf(5), Grade::Blunder);
}

TEST(WinChances, GoFromEvenToCertain) {
  const Rules& rules = *firstPreset("yahtzee");
  const Match match = test::playedBy({BotLevel::Novice, BotLevel::Expert}, rules, 1);
  ASSERT_EQ(winners(match.game().cards()), std::vector<Seat>{1});
  const std::vector<WinChances> history = winChances(Bots(exactWorth(rules)), match.game());
  ASSERT_EQ(history.size(), 27U);
  EXPECT_EQ(history.front(), (WinChances{0.5, 0.5}));
  EXPECT_EQ(history.back(), (WinChances{0, 1}));
  for (const WinChances& chances : history) EXPECT_NEAR(chances[0] + chances[1], 1, kRounding);
}

TEST(WinChances, ATieOfThreeSharesTheWin) {
  const Dice dice{2, 3, 4, 5, 6};
  const auto history =
      winChances(Bots(exactWorth(yamsRules())), test::downToChance(3, {dice, dice, dice}));
  for (const double chance : history.back()) EXPECT_NEAR(chance, 1.0 / 3, kRounding);
}

TEST(WinChances, AreHowOftenExpertsWinFromThere) {
  constexpr int kGames = 1500;
  const Bots bots(exactWorth(yamsRules()));
  Match match = test::newMatch(yamsRules(), 2, 11);
  for (const int turns : {3, 19}) {
    while (match.game().turnCount() < turns) bots.playTurn(BotLevel::Casual, match);
    Game position = match.game();
    must(position.take({}));
    double wins = 0;
    for (Seed seed = 1000; seed < 1000 + kGames; ++seed) {
      Match rest(test::newMatch(yamsRules(), 2, seed).setup(), position);
      while (!rest.game().finished()) bots.playTurn(BotLevel::Expert, rest);
      const std::vector<Seat> best = winners(rest.game().cards());
      if (best.front() == 0) wins += 1.0 / static_cast<double>(best.size());
    }
    EXPECT_NEAR(winChances(Bots(exactWorth(yamsRules())), position).back()[0], wins / kGames, 0.04);
  }
}

}  // namespace
}  // namespace yams::solver
