// What holds under any rules, with seeded dice and with real ones.
#include "tests/support/random_rules.hpp"

#include <algorithm>
#include <map>
#include <string>

#include <gtest/gtest.h>

#include "core/play/live_game.hpp"
#include "core/play/resume.hpp"
#include "core/record/writer.hpp"
#include "tests/core/game/sheets.hpp"

namespace yams::test {
namespace {

constexpr Seed kRuleSetCount = 40;

Match matchOfSeed(Seed seed, Random& random) {
  return Match(
      {.rules = randomRules(random),
       .players = seed % 3 == 0 ? std::vector<Player>{{"A"}, {"B"}} : std::vector<Player>{{"A"}},
       .seed = seed % 2 == 0 ? std::optional(seed) : std::nullopt,
       .code = "test",
       .date = "2026-01-31"});
}

// A full card's total, counted a second way: from the log and the definition.
int totalFromLog(const Game& game, Seat seat) {
  const Definition& rules = game.rules().definition();
  int total = 0;
  for (int column = 0; column < std::ssize(rules.columns); ++column) {
    std::map<std::string, int> held;
    int sum = 0;
    for (int index = seat; index < game.turnCount(); index += game.playerCount()) {
      const Turn& turn = game.turns()[index];
      if (turn.cell.column != column) continue;
      held[idOf(game.rules(), turn.cell.box)] = turn.points.score;
      sum += turn.points.score + turn.points.extra;
    }
    int upper = 0;
    for (const char face : std::string("123456")) upper += held.at(std::string("nombre") + face);
    if (rules.bonus && upper >= rules.bonus->at) {
      sum += rules.bonus->points + (rules.bonus->grows ? upper - rules.bonus->at : 0);
    }
    if (rules.spread == Spread::Difference) sum -= 2 * held["moins"];
    if (rules.spread == Spread::TimesAces) {
      sum += std::max(held["plus"] - held["moins"], 0) * held["nombre1"] - held["plus"] -
             held["moins"];
    }
    total += sum * rules.columns[column].times;
  }
  return total;
}

// playRandomMove throws where a turn has no way to end.
TEST(RandomRules, PlayToAnEndWhoseTotalsFollowFromTheLog) {
  for (Seed seed = 0; seed < kRuleSetCount; ++seed) {
    Random random(seed);
    Match match = matchOfSeed(seed, random);
    const Game& game = match.game();
    while (!game.finished()) playRandomMove(match, random);

    Game again(game.rules(), game.playerCount());
    for (const Turn& turn : game.turns()) {
      ASSERT_EQ(again.play(turn.hand, turn.cell, turn.mark), std::nullopt) << seed;
      ASSERT_EQ(again.turns().back(), turn) << seed;
    }
    for (Seat seat = 0; seat < game.playerCount(); ++seat) {
      ASSERT_EQ(game.card(seat).total(), totalFromLog(game, seat)) << seed;
    }
  }
}

void expectToComeBackFromItsRecord(const Match& match) {
  const std::string text = record::write(match);
  const record::Report report = record::check(text);
  ASSERT_TRUE(report.findings.empty()) << idOf(report.findings.front().code) << '\n' << text;
  const auto resumed = play::resume(report);
  ASSERT_TRUE(resumed);
  const Game& game = match.game();
  const Game& again = resumed->game();
  EXPECT_EQ(resumed->setup(), match.setup());
  EXPECT_TRUE(std::equal(game.turns().begin(), game.turns().end(), again.turns().begin(),
                         again.turns().end()));
  EXPECT_EQ(again.hand(), game.hand());
  EXPECT_EQ(again.called(), game.called());
  EXPECT_EQ(report.judgement.cards.back().total(), game.cards().back().total());
}

TEST(RandomRules, AreWrittenVerifiedAndResumedAtAnyMoment) {
  int callsKept = 0;
  for (Seed seed = 0; seed < kRuleSetCount; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    Match match = matchOfSeed(seed, random);
    while (!match.game().finished()) {
      playRandomMove(match, random);
      const bool called = match.game().called().has_value();
      if (random.below(called ? 10 : 100) != 0) continue;
      callsKept += called ? 1 : 0;
      expectToComeBackFromItsRecord(match);
    }
    expectToComeBackFromItsRecord(match);
  }
  EXPECT_GT(callsKept, 0);
}

TEST(RandomRules, RedoBringsBackWhatUndoTook) {
  for (Seed seed = 0; seed < kRuleSetCount; ++seed) {
    Random random(seed);
    Match match = matchOfSeed(seed, random);
    while (match.game().turnCount() < 5) playRandomMove(match, random);
    playRandomMove(match, random);
    play::LiveGame live(match);
    ASSERT_TRUE(live.apply(play::Undo{}) && live.apply(play::Undo{})) << seed;
    ASSERT_TRUE(live.apply(play::Redo{}) && live.apply(play::Redo{})) << seed;
    EXPECT_FALSE(live.canRedo()) << seed;
    EXPECT_EQ(live.game().called(), match.game().called()) << seed;
    match.markHelped(live.match().setup().helped);
    EXPECT_EQ(record::write(live.match()), record::write(match)) << seed;
  }
}

}  // namespace
}  // namespace yams::test
