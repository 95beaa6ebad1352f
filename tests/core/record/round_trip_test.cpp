#include <gmock/gmock.h>

#include "core/record/writer.hpp"
#include "core/rules/first_presets.hpp"
#include "tests/support/files.hpp"
#include "tests/support/random_play.hpp"
#include "tests/support/records.hpp"

namespace yams::test {
namespace {

using record::Verdict;
using ::testing::Contains;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

void expectReadsBackEqual(const Match& match) {
  const std::string text = record::write(match);
  const record::Report report = record::check(text);
  ASSERT_THAT(findingsOf(report), IsEmpty()) << text;
  const Match again = replay(report);
  EXPECT_EQ(again.setup(), match.setup());
  EXPECT_THAT(again.game().turns(), ::testing::ElementsAreArray(match.game().turns().begin(),
                                                                match.game().turns().end()));
  EXPECT_EQ(again.game().hand(), match.game().hand());
  EXPECT_EQ(writeCorrected(report), text);
}

TEST(WhatIsWritten, VerifiesAndReadsBackEqualAtAnyMoment) {
  for (Seed seed = 0; seed < 24; ++seed) {
    Random random(seed);
    yams::Setup setup{
        firstPresets()[seed % firstPresets().size()], {}, std::nullopt, "code", "2026-12-24"};
    if (seed % 4 != 0) setup.seed = ~seed;
    for (int i = seed == 1 ? kMaxPlayers : 1 + random.below(3); i > 0; --i)
      setup.players.push_back({std::to_string(i)});
    Match match(setup);
    while (!match.game().finished()) {
      if (random.below(16) == 0) expectReadsBackEqual(match);
      playRandomMove(match, random);
    }
    expectReadsBackEqual(match);
  }
}

TEST(WhatIsWritten, KeepsAnyNameAsTyped) {
  expectReadsBackEqual(
      Match({.players = {{"Al \"le Roi\""}, {"\\o/"}, {"<b>🎲</b>", BotLevel::Casual}, {"a\tb\n"}},
             .seed = 1,
             .code = "*/ ,]"}));
}

// A valid record with one number or box changed, and the place where that must be found.
std::string corrupt(Json& record, Random& random) {
  const std::string seat = std::to_string(random.below(2));
  const std::string round =
      "/rounds/" + std::to_string(random.below(static_cast<int>(record["rounds"].size())));
  const std::string result = round + "/results/" + seat;
  const std::string places[] = {round + "/id",
                                result + "/id_player",
                                result + "/score",
                                result + "/dice",
                                result + "/challenge",
                                result + "/rolls/0/dice",
                                "/final_result/" + seat + "/bonus",
                                "/final_result/" + seat + "/score"};
  const std::string& place = places[random.below(std::size(places))];
  Json& value = at(record, place);
  if (value.is_string()) {
    value = "nombre7";
  } else if (value.is_array()) {
    Json& die = value[random.below(kDiceCount)];
    die = die.get<int>() % kFaceCount + 1;
  } else {
    value = value.get<int>() + 2 + random.below(20);
  }
  return place;
}

TEST(OneChangedValue, IsFoundAtItsPlace) {
  for (Seed seed = 0; seed < 240; ++seed) {
    Random random(seed);
    Json record = Json::parse(
        record::write(randomMatch(firstPresets()[seed % firstPresets().size()], 2, seed)));
    const std::string place = corrupt(record, random);
    const record::Report report = check(record);
    EXPECT_EQ(report.verdict, Verdict::Invalid) << seed << place;

    // A changed first roll may instead show in the dice that were kept from it, or that end the
    // turn.
    const std::string scope = place.substr(0, place.find("/rolls"));
    EXPECT_THAT(
        findingsOf(report),
        Contains(scope == place ? ::testing::Matcher<std::string>(::testing::EndsWith(' ' + place))
                                : HasSubstr(scope)))
        << seed;
  }
}

TEST(CorrectedRecord, HasTheRightScoresAndClaimedOneTheFilesOwn) {
  Json record = plainRecord();
  at(record, "/rounds/0/results/0/score") = "99";
  const record::Report report = check(record);
  EXPECT_EQ(claimedJson(report)["rounds"][0]["results"][0]["score"], 99);
  EXPECT_EQ(writeCorrected(report), writeCorrected(check(plainRecord())));
}

// These files are frozen: every later release must read them, and read them the same.
TEST(FormatOne, StillOpensWhole) {
  const std::pair<std::string, std::vector<int>> games[] = {
      {"yams", {162, 245}},     {"yahtzee", {364, 302}}, {"yatzy", {236, 291}},
      {"unfinished", {68, 21}}, {"real-dice", {25, 4}},  {"with-id", {25, 4}}};
  for (const auto& game : games) {
    const std::string text = fixture("records/format-1-" + game.first + ".json");
    const record::Report report = record::check(text);
    ASSERT_THAT(findingsOf(report), IsEmpty()) << game.first;
    EXPECT_EQ(totalsOf(report), game.second);
    EXPECT_EQ(Json::parse(record::write(replay(report))), Json::parse(text));
  }
}

std::vector<std::string> split(const std::string& text, char separator) {
  std::vector<std::string> parts(1);
  for (const char c : text) {
    if (c == separator) {
      parts.emplace_back();
    } else {
      parts.back() += c;
    }
  }
  return parts;
}

TEST(OtherProgramsRecords, GetTheirExpectedVerdicts) {
  const auto table = sharedFile("records/expected.tsv");
  if (!table) GTEST_SKIP() << "../shared is not there";
  for (const std::string& line : split(*table, '\n')) {
    const std::vector<std::string> row = split(line, '\t');
    if (!row[0].ends_with(".json")) continue;
    SCOPED_TRACE(row[0]);
    const record::Report report = record::check(*sharedFile("records/" + row[0]));
    EXPECT_EQ(idOf(report.verdict), row[1]);
    std::string totals;
    for (const int total : totalsOf(report))
      totals += (totals.empty() ? "" : ",") + std::to_string(total);
    EXPECT_EQ(totals.empty() ? "-" : totals, row[2]);
    if (row[3] == "-") continue;
    EXPECT_THAT(codesOf(report), ::testing::IsSupersetOf(split(row[3], ',')));
  }
}

}  // namespace
}  // namespace yams::test
