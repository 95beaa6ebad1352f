#include "core/bots/engine.hpp"

#include <gtest/gtest.h>

#include "core/rules/first_presets.hpp"
#include "tests/core/bots/games.hpp"

namespace yams::solver {
namespace {

TEST(Engine, SolvesEachRuleSetOnceAndOnlyWhenAsked) {
  int batches = 0;
  Engine engine([&](int count, const Task& task) {
    ++batches;
    runInTurn(count, task);
  });
  EXPECT_EQ(engine.advise(Game(yamsRules(), 1)).error(), Refusal::NotRolledYet);
  EXPECT_EQ(batches, 0);

  const Worth& first = engine.table(yamsRules());
  const Rules& other = *firstPreset("yatzy");
  EXPECT_EQ(engine.bots(other).rules(), other);
  const int afterBoth = batches;
  EXPECT_GT(afterBoth, 0);
  EXPECT_EQ(&engine.table(yamsRules()), &first);
  EXPECT_EQ(engine.table(other).rules(), other);
  EXPECT_EQ(batches, afterBoth);
}

TEST(Engine, PlaysGameAfterGameAsNewBotsWouldAndAdvisesAsTheExpertPlays) {
  Engine engine;
  for (const Seed seed : {1, 2}) {
    Match match = test::newMatch(yamsRules(), 1, seed);
    const Game& game = match.game();
    while (!game.finished()) {
      const Action move = engine.botMove(BotLevel::Expert, game);
      ASSERT_EQ(engine.advise(game)->front().action, move);
      test::must(play(match, move));
    }
    EXPECT_EQ(game.card(0).total(),
              test::playedBy({BotLevel::Expert}, yamsRules(), seed).game().card(0).total());
  }
}

}  // namespace
}  // namespace yams::solver
