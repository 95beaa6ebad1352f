#include "core/bots/engine.hpp"

#include <gtest/gtest.h>

#include "tests/core/bots/games.hpp"

namespace yams::solver {
namespace {

TEST(Engine, SolvesEachRuleSetOnceAndOnlyWhenAsked) {
  int batches = 0;
  Engine engine([&](int count, const Task& task) {
    ++batches;
    runInTurn(count, task);
  });
  EXPECT_EQ(engine.advise(Game(defaultRules(), 1)).error(), Refusal::NotRolledYet);
  EXPECT_EQ(batches, 0);

  const Table& first = engine.table(defaultRules());
  const RuleSet& other = *findRules("yatzy");
  EXPECT_EQ(&engine.bots(other).rules(), &other);
  const int afterBoth = batches;
  EXPECT_GT(afterBoth, 0);
  EXPECT_EQ(&engine.table(defaultRules()), &first);
  EXPECT_EQ(&engine.table(other).rules(), &other);
  EXPECT_EQ(batches, afterBoth);
}

TEST(Engine, PlaysGameAfterGameAsNewBotsWouldAndAdvisesAsTheExpertPlays) {
  Engine engine;
  for (const Seed seed : {1, 2}) {
    Match match = test::newMatch(defaultRules(), 1, seed);
    const Game& game = match.game();
    while (!game.finished()) {
      const Action move = engine.botMove(BotLevel::Expert, game);
      ASSERT_EQ(engine.advise(game)->front().action, move);
      test::must(play(match, move));
    }
    EXPECT_EQ(game.card(0).total(),
              test::playedBy({BotLevel::Expert}, defaultRules(), seed).game().card(0).total());
  }
}

}  // namespace
}  // namespace yams::solver
