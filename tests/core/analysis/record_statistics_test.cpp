#include "core/analysis/record_statistics.hpp"

#include <string>
#include <utility>
#include <vector>

#include <gmock/gmock.h>

#include "core/record/writer.hpp"
#include "core/text/stats_text.hpp"
#include "tests/core/bots/games.hpp"
#include "tests/support/records.hpp"

namespace yams::solver {
namespace {

using testing::ElementsAre;

// What became of the records, which are named a, b, c and so on.
std::vector<std::string> fatesOf(const std::vector<Json>& records) {
  static Engine engine;
  RecordCollection collection(engine, tidyName);
  char name = 'a';
  for (const Json& record : records) {
    const record::Report report = test::check(record);
    collection.add(report, text::labelsOf(text::Language::English, std::string(1, name++), report));
  }
  const RecordStatistics result = collection.statistics();
  std::vector<std::string> fates;
  fates.reserve(records.size());
  for (const CountedGame& game : result.games) fates.push_back(game.file + " counts");
  for (const SkippedRecord& skipped : result.skipped) {
    const std::vector<std::string> reasons{" unreadable", " invalid",       " unfinished",
                                           " copy of ",   " earlier than ", " version of "};
    fates.push_back(skipped.file + reasons[static_cast<int>(skipped.reason)] +
                    skipped.countedAs.value_or(""));
  }
  return fates;
}

Json cutAfter(int rounds, Json record) {
  record["rounds"].erase(record["rounds"].begin() + rounds, record["rounds"].end());
  record["final_result"] = Json::array();
  return record;
}

// Games that differ only in their last turn.
Json endingWith(const Dice& dice, const std::string& id = "") {
  const Setup setup{.players = {{"Léa"}}, .date = "2026-01-02", .id = id};
  return Json::parse(record::write(Match(setup, test::downToChance(1, {dice}))));
}

TEST(RecordStatistics, CountAGameOnlyIfItCanBeReplayedToItsEnd) {
  Json badDice = test::plainRecord("yatzy");
  test::at(badDice, "/rounds/2/results/0/dice") = {1, 2};
  Json wrongScore = test::plainRecord();
  test::at(wrongScore, "/rounds/2/results/0/score") = 99;
  EXPECT_THAT(fatesOf({Json(3), badDice, cutAfter(3, test::seededRecord("yahtzee")), wrongScore}),
              ElementsAre("d counts", "a unreadable", "b invalid", "c unfinished"));
}

TEST(RecordStatistics, CountTheFirstOfEqualCopies) {
  const Json game = test::seededRecord();
  EXPECT_THAT(fatesOf({game, test::seededRecord("yatzy"), game, game}),
              ElementsAre("a counts", "b counts", "c copy of a", "d copy of a"));
}

TEST(RecordStatistics, CountTheFinishedCopyWhereverItComes) {
  const Json game = test::seededRecord();
  EXPECT_THAT(fatesOf({cutAfter(2, game), game, cutAfter(9, game)}),
              ElementsAre("b counts", "a earlier than b", "c earlier than b"));
  EXPECT_THAT(fatesOf({cutAfter(2, game), cutAfter(9, game)}),
              ElementsAre("a unfinished", "b unfinished"));
}

TEST(RecordStatistics, PreferTheCopyWithTheRollsThenAValidOne) {
  Json wrongScore = test::plainRecord();
  test::at(wrongScore, "/rounds/2/results/0/score") = 99;
  EXPECT_THAT(fatesOf({wrongScore, test::plainRecord()}), ElementsAre("b counts", "a copy of b"));
  EXPECT_THAT(fatesOf({test::plainRecord(), test::seededRecord(), wrongScore}),
              ElementsAre("b counts", "a copy of b", "c copy of b"));
}

TEST(RecordStatistics, CountGamesThatOnlyBeginAlike) {
  const Json low = endingWith({1, 1, 2, 2, 4});
  const Json high = endingWith({6, 6, 5, 5, 3});
  EXPECT_THAT(fatesOf({cutAfter(5, low), low, high}),
              ElementsAre("b counts", "c counts", testing::StartsWith("a earlier than")));
}

TEST(RecordStatistics, CountTheLastVersionOfAGameThatWasCorrected) {
  const Json first = endingWith({1, 1, 2, 2, 4}, "one");
  const Json corrected = endingWith({6, 6, 5, 5, 3}, "one");
  const Json other = endingWith({6, 6, 5, 5, 3}, "two");
  EXPECT_THAT(fatesOf({first, corrected, other}),
              ElementsAre("b counts", "c counts", "a version of b"));
}

}  // namespace
}  // namespace yams::solver
