#include "core/bots/engine.hpp"

#include <map>
#include <string>
#include <utility>

#include <gtest/gtest.h>

#include "core/rules/presets.hpp"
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

  const Worth& first = engine.worth(yamsRules());
  const Rules& other = *firstPreset("yatzy");
  EXPECT_EQ(engine.bots(other).rules(), other);
  const int afterBoth = batches;
  EXPECT_GT(afterBoth, 0);
  EXPECT_EQ(&engine.worth(yamsRules()), &first);
  EXPECT_EQ(engine.worth(other).rules(), other);
  EXPECT_EQ(batches, afterBoth);
}

TEST(Engine, LearnsInStepsAndOnlyWhatIsNotKept) {
  const Rules rules({.name = "Down",
                     .boxes = {{"chance", {}, 0, PaidDice::All}},
                     .columns = {{ColumnKind::Down}}});
  std::map<std::string, std::string> kept;
  const auto newEngine = [&] {
    return Engine(
        runInTurn, bestIsa(),
        {.load = [&](const std::string& key) { return kept[key]; },
         .keep = [&](const std::string& key, std::string_view bytes) { kept[key] = bytes; }});
  };
  Engine first = newEngine();
  EXPECT_FALSE(first.mustLearn(yamsRules()));
  for (double progress = 0; progress < 1;) {
    ASSERT_TRUE(first.mustLearn(rules));
    const double further = first.learnSome(rules);
    ASSERT_GE(further, std::exchange(progress, further));
  }
  EXPECT_FALSE(first.mustLearn(rules));

  Engine second = newEngine();
  EXPECT_FALSE(second.mustLearn(rules));
  EXPECT_EQ(second.worth(rules).expected(), first.worth(rules).expected());
  EXPECT_FALSE(second.adopt(*preset("triple"), first.weightsOf(rules)));
  ASSERT_EQ(kept.size(), 1U);
  kept.begin()->second[40] ^= 1;
  EXPECT_TRUE(newEngine().mustLearn(rules));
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
