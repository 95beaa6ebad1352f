#include <cmath>

#include <gtest/gtest.h>

#include "core/analysis/simulation.hpp"
#include "core/bots/novice.hpp"
#include "core/rules/first_presets.hpp"
#include "tests/core/bots/games.hpp"
#include "tests/support/boxes.hpp"

namespace yams::solver {
namespace {

using test::exactWorth;
using test::must;

const Bots& yamsBots() {
  static const Bots kBots(exactWorth(yamsRules()));
  return kBots;
}

std::vector<Turn> turnsOf(const Match& match) {
  return {match.game().turns().begin(), match.game().turns().end()};
}

TEST(Bots, MakeOnlyLegalMovesWhateverTheRulesAndTheNumberOfPlayers) {
  for (const Rules& rules : firstPresets()) {
    const Bots bots(exactWorth(rules));
    for (const int players : {1, 4, kMaxPlayers}) {
      Match match = test::newMatch(rules, players, players);
      const Game& game = match.game();
      while (!game.finished()) {
        const BotLevel level = kBotLevels[(game.seat() + game.round()) % kBotLevels.size()];
        ASSERT_EQ(play(match, bots.choose(level, game)), std::nullopt) << idOf(level);
      }
    }
  }
}

TEST(Bots, ObeyTheJoker) {
  const Rules& rules = *firstPreset("yahtzee");
  Game game(rules, 1);
  must(game.play(Hand::entered({6, 6, 6, 6, 6}), test::kFiveOfAKind));
  must(game.take(Hand::entered({1, 1, 1, 1, 1})));
  const Bots bots(exactWorth(rules));
  for (const BotLevel level : kBotLevels)
    EXPECT_EQ(bots.choose(level, game), Action(Score{test::kOnes}));
}

TEST(Bots, MoveByMoveOrAWholeTurnMakesTheSameGameWhateverTheyRemember) {
  for (const BotLevel level : kBotLevels) {
    for (const Seed seed : {1, 2}) {
      Match match = test::newMatch(yamsRules(), 2, seed);
      while (!match.game().finished()) must(play(match, yamsBots().choose(level, match.game())));
      EXPECT_EQ(turnsOf(match), turnsOf(test::playedBy({level, level}, yamsRules(), seed)));
    }
  }
}

TEST(Bots, EachLevelScoresWellAboveTheOneBefore) {
  const Simulation simulation{{BotLevel::Novice, BotLevel::Casual, BotLevel::Expert}, 600, 1};
  const SimulationResults results = simulate(yamsBots(), simulation, 0, simulation.dealCount());
  EXPECT_NEAR(results.players[0].scores.mean(), 163, 6);
  EXPECT_NEAR(results.players[1].scores.mean(), 220, 6);
  EXPECT_NEAR(results.players[2].scores.mean(), exactWorth(yamsRules()).expected(), 6);
}

TEST(Novice, GoesForTheStraightWhenNothingElseIsLeft) {
  const Novice novice(yamsRules());
  ScoreCard card(yamsRules());
  for (const Box box : yamsRules().boxSet().without(test::kLargeStraight)) card.fill(box, {});
  const auto bestFor = [&](const Dice& dice) {
    Hand hand;
    EXPECT_FALSE(hand.roll(dice));
    return novice.best({card, hand, std::nullopt});
  };
  EXPECT_EQ(bestFor({2, 3, 3, 5, 5}), Action(Keep{{2, 3, 5}}));
  EXPECT_EQ(bestFor({2, 3, 4, 5, 6}), Action(Score{test::kLargeStraight}));
}

// The second of two players has these dice for Chance, and the first has finished with those.
Action lastMoveOf(BotLevel level, const Dice& own, const Dice& rival) {
  Game game = test::downToChance(2, {rival});
  must(game.roll(own));
  must(game.reroll({}, own));
  return yamsBots().choose(level, game);
}

TEST(Champion, GamblesWhenBehind) {
  const Dice own{4, 4, 6, 6, 6};
  const Dice rival{5, 5, 6, 6, 6};
  EXPECT_EQ(lastMoveOf(BotLevel::Expert, own, rival), Action(Score{test::kChance}));
  EXPECT_EQ(lastMoveOf(BotLevel::Champion, own, rival), Action(Keep{{6, 6, 6}}));
}

TEST(Champion, PlaysSafeWhenAhead) {
  const Dice own{3, 3, 3, 4, 5};
  const Dice rival{3, 3, 3, 4, 4};
  EXPECT_EQ(lastMoveOf(BotLevel::Expert, own, rival), Action(Keep{{4, 5}}));
  EXPECT_EQ(lastMoveOf(BotLevel::Champion, own, rival), Action(Score{test::kChance}));
}

TEST(Champion, PlaysForPointsOnceTheGameIsWon) {
  EXPECT_EQ(lastMoveOf(BotLevel::Champion, {3, 3, 3, 4, 5}, {1, 1, 1, 1, 1}), Action(Keep{{4, 5}}));
}

TEST(Champion, AimsAtTheBestOfSeveralRivals) {
  Game game = test::downToChance(4, {{1, 1, 1, 1, 1}, {5, 5, 6, 6, 6}, {2, 2, 2, 2, 2}});
  must(game.roll({4, 4, 6, 6, 6}));
  must(game.reroll({}, {4, 4, 6, 6, 6}));
  EXPECT_EQ(yamsBots().choose(BotLevel::Champion, game), Action(Keep{{6, 6, 6}}));
}

TEST(Champion, AloneIsAnExpert) {
  EXPECT_EQ(turnsOf(test::playedBy({BotLevel::Champion}, yamsRules(), 5)),
            turnsOf(test::playedBy({BotLevel::Expert}, yamsRules(), 5)));
}

// These games must come out the same natively and in WASM, or a game begun in the console would go
// on differently in the page.
TEST(Bots, PlayTheSameGamesOnEveryPlatform) {
  const Simulation simulation{{kBotLevels.begin(), kBotLevels.end()}, 8, 2026};
  std::vector<double> means;
  for (const auto& player : simulate(yamsBots(), simulation, 0, simulation.dealCount()).players) {
    means.push_back(player.scores.mean());
  }
  EXPECT_EQ(means, (std::vector<double>{157.125, 207.875, 246.875, 242.625}));
}

TEST(Simulation, AddsUpTheSameInAnyOrder) {
  const Simulation simulation{{BotLevel::Casual, BotLevel::Expert, BotLevel::Novice}, 50, 9};
  SimulationResults pieces = simulate(yamsBots(), simulation, 5, simulation.dealCount());
  pieces.add(simulate(yamsBots(), simulation, 0, 5));
  EXPECT_EQ(pieces, simulate(yamsBots(), simulation, 0, simulation.dealCount()));
  EXPECT_EQ(pieces.games, 50);
  EXPECT_EQ(pieces.players[0].wins + pieces.players[1].wins + pieces.players[2].wins + pieces.ties,
            50);
  EXPECT_NEAR(pieces.shareOf(0) + pieces.shareOf(1) + pieces.shareOf(2), 1, 1e-12);
}

TEST(Simulation, GivesEachPlayerEverySeatsDice) {
  const Simulation simulation{{BotLevel::Expert, BotLevel::Expert}, 40, 3};
  const SimulationResults results = simulate(yamsBots(), simulation, 0, simulation.dealCount());
  EXPECT_EQ(results.players[0], results.players[1]);
  EXPECT_EQ(results.shareOf(0), 0.5);
  EXPECT_GT(results.shareMarginOf(0), 0);
  EXPECT_GT(results.players[0].scores.deviation(), 20);
}

TEST(Sample, HasTheTextbookMeanAndInterval) {
  Sample sample;
  sample.add(2);
  EXPECT_EQ(sample.margin(), std::nullopt);
  for (const int value : {4, 4, 4, 5, 5, 7, 9}) sample.add(value);
  EXPECT_EQ(sample.mean(), 5);
  EXPECT_NEAR(sample.deviation().value_or(0), 2.138, 0.001);
  EXPECT_NEAR(sample.margin().value_or(0), 2.365 * 2.138 / std::sqrt(8), 0.005);
}

}  // namespace
}  // namespace yams::solver
