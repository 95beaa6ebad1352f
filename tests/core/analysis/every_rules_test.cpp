// The review and the chances under any rules, and in games that were kept loosely.
#include <utility>

#include <gtest/gtest.h>

#include "core/analysis/review.hpp"
#include "core/analysis/win_chances.hpp"
#include "core/rules/presets.hpp"
#include "core/solver/learner.hpp"
#include "core/text/review_text.hpp"
#include "tests/core/bots/games.hpp"
#include "tests/core/game/sheets.hpp"
#include "tests/support/random_rules.hpp"
#include "tests/support/rough_worth.hpp"

namespace yams::solver {
namespace {

// Each turn's luck must be what its rolls did, as the plan of that turn values them.
void expectFiguresToAddUp(const Worth& worth, const Game& game) {
  constexpr double kClose = 1e-6;
  const Review reviewed = review(worth, game);
  for (const PlayerReview& player : reviewed.players) {
    EXPECT_NEAR(player.total, player.start + player.luck - player.lost, kClose);
    EXPECT_TRUE(!game.finished() || player.total == player.scored);
  }
  for (const TurnReview& turn : reviewed.turns) {
    if (!turn.isGraded()) continue;
    const TurnPlan plan(worth, turn.decisions.front().position.sheet);
    double luck = 0;
    double before = plan.beforeRolling();
    for (const Decision& decision : turn.decisions) {
      EXPECT_GE(decision.cost, 0);
      const double after = plan.of(decision.played, decision.position);
      luck += after + decision.cost - std::exchange(before, after);
    }
    EXPECT_NEAR(turn.luck, luck, kClose);
  }
}

TEST(Review, AddsUpUnderRandomRulesWithBothKindsOfDice) {
  test::Random random(15);
  for (Seed seed = 0; seed < 20; ++seed) {
    const test::RoughWorth worth(test::randomRules(random));
    expectFiguresToAddUp(worth, test::randomMatch(worth.rules(), 1, seed).game());
    Match real({.rules = worth.rules(), .players = {{"A"}, {"B"}}});
    while (real.game().turnCount() < worth.rules().roundCount()) test::playRandomMove(real, random);
    expectFiguresToAddUp(worth, real.game());
  }
}

TEST(Review, UnderALearnedWorthTheExpertLosesNothingAndTheChancesEndOnTheResult) {
  const Rules& rules = *preset("famille-5");
  const LearnedWorth worth = learn(rules, {.units = 32, .games = 10});
  const Bots bots(worth);
  Match match = test::newMatch(rules, 2, 1);
  const Game& game = match.game();
  while (!game.finished())
    bots.playTurn(game.seat() == 0 ? BotLevel::Expert : BotLevel::Novice, match);
  expectFiguresToAddUp(worth, game);
  const Review reviewed = review(worth, game);
  EXPECT_FALSE(reviewed.isExact());
  EXPECT_EQ(reviewed.players[0].lost, 0);
  EXPECT_GT(reviewed.players[1].lost, 50);

  const std::vector<WinChances> history = winChances(Bots(worth), game);
  EXPECT_EQ(history.front(), (WinChances{0.5, 0.5}));
  EXPECT_EQ(history.back()[winners(game.cards()).front()], 1);
}

TEST(Review, JudgesACallAndThenTheKeep) {
  const test::RoughWorth worth(test::sheet({{ColumnKind::Free}, {ColumnKind::Called}}));
  Game game(worth.rules(), 1);
  const Cell called{test::kFull, 1};
  test::must(game.play(test::rolled("11225", {"1122"}), called));
  const std::vector<Decision> decisions = review(worth, game).turns[0].decisions;
  ASSERT_EQ(decisions.size(), 3U);
  EXPECT_EQ(decisions[0].played, Action(CallBox{called}));
  EXPECT_EQ(decisions[1].position.called, called);
  EXPECT_EQ(decisions[1].position.rerolls, 2);
  EXPECT_EQ(decisions[1].cost, 0);
}

TEST(Review, DoesNotBlameRealDiceForAColumnThatMayHaveRefusedThem) {
  const test::RoughWorth worth(test::sheet({{ColumnKind::Free}, {ColumnKind::Dry, 5}}));
  const auto costOf = [&](Cell cell) {
    Game game(worth.rules(), 1);
    test::must(game.play(test::real("55666"), cell));
    return review(worth, game).turns[0].lost;
  };
  EXPECT_EQ(costOf({test::kFull, 0}), 0);
  EXPECT_GT(costOf({test::kAces, 1}), 200);
}

TEST(Grade, OfAnEstimateIsTheOneThatItsErrorCannotExplain) {
  EXPECT_EQ(gradeBeyond(3, 0), Grade::Best);
  EXPECT_EQ(gradeBeyond(3, 2.5), Grade::Fine);
  EXPECT_EQ(gradeBeyond(3, 3), Grade::Fine);
  EXPECT_EQ(gradeBeyond(3, 4.9), Grade::Inaccuracy);
  EXPECT_EQ(gradeBeyond(3, 5), Grade::Mistake);
  const Decision close{
      .position = {}, .played = Keep{}, .best = Keep{{1}}, .cost = 2.5, .error = 3};
  EXPECT_EQ(text::verdictOn(text::Language::English, close),
            "Fine: it is too close to the best to tell.");
  EXPECT_EQ(text::costOf(text::Language::English, close), "≈ -2.5");
}

TEST(WinChances, CompareScoresOfAnyWidthAndSign) {
  for (const double scale : {1, 1000}) {
    const std::vector<std::optional<FinalScore>> players{
        FinalScore::bellCurve(-20 * scale, 900 * scale * scale), std::nullopt,
        FinalScore::bellCurve(30 * scale, 1600 * scale * scale)};
    const WinChances chances = chancesOf(players);
    EXPECT_NEAR(chances[2], 0.8413, 0.01);  // One standard deviation ahead.
    EXPECT_EQ(chances[1], 0);
  }
}

// Léa types her scores and leaves while far ahead, Zoé joins late, and the game is stopped.
Game looseGame() {
  Game game(yamsRules(), 2);
  const Hand sixes = Hand::entered({6, 6, 6, 6, 1});
  EXPECT_FALSE(game.write(Box{11}, 50));
  EXPECT_FALSE(game.play(sixes, upperBox(1)));
  game.setPresence(0, Presence::Left);
  game.addPlayer();
  EXPECT_FALSE(game.play(sixes, upperBox(6)));
  game.setStopped(true);
  return game;
}

TEST(Review, GradesNoTurnWithoutDiceAndStillAddsUp) {
  const Review reviewed = review(test::exactWorth(yamsRules()), looseGame());
  EXPECT_FALSE(reviewed.turns.front().isGraded());
  EXPECT_EQ(reviewed.players[0].lost, 0);
  EXPECT_GT(reviewed.players[1].lost, 5);
  for (const PlayerReview& player : reviewed.players) {
    EXPECT_NEAR(player.scored, player.start + player.luck - player.lost, 1e-9);
  }
}

TEST(WinChances, AreNoneForOneWhoLeft) {
  const std::vector<WinChances> chances =
      winChances(Bots(test::exactWorth(yamsRules())), looseGame());
  EXPECT_EQ(chances[1][0], 0);
  EXPECT_EQ(chances.back(), (WinChances{0, 0, 1}));
}

}  // namespace
}  // namespace yams::solver
