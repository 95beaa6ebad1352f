// The bots under rules that have no exact table.
#include <algorithm>
#include <cmath>
#include <set>

#include <gtest/gtest.h>

#include "core/analysis/simulation.hpp"
#include "core/bots/engine.hpp"
#include "core/rules/presets.hpp"
#include "tests/core/bots/games.hpp"
#include "tests/core/game/sheets.hpp"
#include "tests/support/random_rules.hpp"
#include "tests/support/rough_worth.hpp"

namespace yams::solver {
namespace {

// Every player has filled all the other cells with the same dice.
Game levelButFor(const Rules& rules, int playerCount, const std::vector<Cell>& open) {
  Game game(rules, playerCount);
  for (const Cell cell : rules.cells()) {
    for (Seat seat = 0; seat < playerCount && std::count(open.begin(), open.end(), cell) == 0;
         ++seat) {
      test::must(game.play(test::real("12345"), cell));
    }
  }
  return game;
}

TEST(Bots, MakeOnlyLegalMovesUnderRandomRules) {
  test::Random random(15);
  std::set<std::pair<BotLevel, std::size_t>> kindsOfMove;
  for (Seed seed = 0; seed < 30; ++seed) {
    const test::RoughWorth worth(test::randomRules(random));
    const Bots bots(worth);
    for (const BotLevel level : {BotLevel::Novice, BotLevel::Casual, BotLevel::Expert}) {
      Match match = test::newMatch(worth.rules(), 1, seed);
      while (!match.game().finished()) {
        const Action move = bots.choose(level, match.game());
        kindsOfMove.emplace(level, move.index());
        ASSERT_EQ(play(match, move), std::nullopt) << idOf(level) << " in rule set " << seed;
      }
    }
  }
  EXPECT_GE(kindsOfMove.size(), 3 * std::variant_size_v<Action> - 1);
}

TEST(Bots, AreInOrderOfStrengthWithEveryKindOfColumn) {
  Engine engine;
  const Simulation simulation{{BotLevel::Novice, BotLevel::Casual, BotLevel::Expert}, 12, 1};
  const SimulationResults results =
      simulate(engine.bots(*preset("famille-5")), simulation, 0, simulation.dealCount());
  EXPECT_GT(results.players[1].scores.mean(), results.players[0].scores.mean() + 50);
  EXPECT_GT(results.players[2].scores.mean(), results.players[1].scores.mean() + 50);
}

TEST(Novice, CallsRollsDryAndStrikesWhenNothingElseIsLeft) {
  const auto move = [](ColumnKind kind, const Hand& hand) {
    const Rules rules = test::sheet({{kind}});
    Game game = levelButFor(rules, 1, {test::kFull});
    test::must(game.take(hand));
    return Novice(rules).best({game.card(0), game.hand()});
  };
  EXPECT_EQ(move(ColumnKind::Called, test::rolled("11245")), Action(CallBox{test::kFull}));
  EXPECT_EQ(move(ColumnKind::Dry, test::rolled("11245")), Action(Keep{}));
  EXPECT_EQ(move(ColumnKind::Dry, test::rolled("11245", {"1", "1"})), Action(Strike{test::kFull}));
  EXPECT_EQ(move(ColumnKind::FirstRoll, test::rolled("11245")), Action(Score{test::kFull}));
}

TEST(Champion, GamblesOnACalledBoxWhenBehindAndNotWhenAhead) {
  const test::RoughWorth worth(test::sheet({{ColumnKind::Free}, {ColumnKind::Called, 2}}));
  const Cell plus{test::kPlus, 1};
  const auto move = [&](BotLevel level, std::string_view rival, std::string_view own) {
    Game game = levelButFor(worth.rules(), 2, {plus});
    test::must(game.play(test::real(rival), plus));
    test::must(game.roll(test::dice(own)));
    return Bots(worth).choose(level, game);
  };
  EXPECT_EQ(move(BotLevel::Expert, "66665", "55566"), Action(Score{plus}));
  EXPECT_EQ(move(BotLevel::Champion, "66665", "55566"), Action(CallBox{plus}));
  EXPECT_EQ(move(BotLevel::Expert, "33344", "33345"), Action(CallBox{plus}));
  EXPECT_EQ(move(BotLevel::Champion, "33344", "33345"), Action(Score{plus}));
}

TEST(Champion, PlaysTheLargestRulesInLittleMemory) {
  Definition largest = test::sheet({{}}, Spread::TimesAces).definition();
  largest.boxes.back().points = kMaxPoints;
  largest.bonus = Bonus{kMaxBonusAt / 2, kMaxPoints, true};
  largest.columns = {{ColumnKind::Called, kMaxTimes}, {ColumnKind::Dry}};
  const test::RoughWorth worth((Rules(largest)));
  const Bots bots(worth);
  Match match = test::newMatch(worth.rules(), 2, 1);
  while (!match.game().finished()) bots.playTurn(BotLevel::Champion, match);
  EXPECT_GT(bots.winModel().bytes(), 0U);
  EXPECT_LT(bots.winModel().bytes(), 4U << 20);
}

TEST(Forecast, HasTheMeanAndRangeOfRealEndingsUnderEachSpread) {
  constexpr int kEndings = 300;
  for (const Spread spread : {Spread::Difference, Spread::TimesAces, Spread::Ordered}) {
    const test::RoughWorth worth(test::sheet({{ColumnKind::Dry, 2}, {ColumnKind::Called}}, spread));
    const Game game =
        levelButFor(worth.rules(), 1, {{test::kMoins, 0}, {test::kPlus, 1}, {test::kAces, 1}});
    const Bots bots(worth);
    Sample played;
    for (Seed seed = 0; seed < kEndings; ++seed) {
      Match match(test::newMatch(worth.rules(), 1, seed).setup(), game);
      while (!match.game().finished()) bots.playTurn(BotLevel::Expert, match);
      played.add(match.game().card(0).total() - game.card(0).total());
    }
    const Forecasts forecasts(worth, Aim::BestAverage);
    const Forecast forecast = forecasts.of(sheetOf(game.card(0)));
    EXPECT_NEAR(forecast.certain + forecast.rest.mean(), played.mean(),
                2 * played.margin().value_or(0));
    EXPECT_LE(forecast.certain + forecast.rest.least(), played.counts().begin()->first);
    EXPECT_GE(forecast.certain + forecast.rest.most(), played.counts().rbegin()->first);
  }
}

TEST(ScoreVariance, OfAWholeGameIsCloseToTheKnownOne) {
  const ScoreVariance variance(test::exactWorth(yamsRules()));
  EXPECT_NEAR(std::sqrt(variance.of(emptySheet(yamsRules()))), 39.43, 1);
  EXPECT_EQ(variance.of(Sheet()), 0);
}

TEST(ScoreVariance, GivesTheChancesOfABellCurve) {
  for (double mean = -400; mean <= 400; mean += 25) {
    EXPECT_NEAR(chanceAboveZero(mean, 100 * 100), std::erfc(-mean / 100 / std::sqrt(2)) / 2, 0.007);
  }
}

}  // namespace
}  // namespace yams::solver
