#include <string>

#include <gmock/gmock.h>

#include "core/text/correction_text.hpp"
#include "core/view/csv_view.hpp"
#include "tests/support/records.hpp"

namespace yams::test {
namespace {

using record::Verdict;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

constexpr text::Language kEnglish = text::Language::English;

Json firstRound() {
  Json game = plainRecord();
  game["rounds"] = Json::array({game["rounds"][0]});
  game["final_result"] = Json::array();
  return game;
}

TEST(Correction, ListsWhatItChangesAndWhatItCannot) {
  Json game = firstRound();
  at(game, "/rounds/0/results/0/score") = 99;
  at(game, "/rounds/0/results/1/challenge") = "?";
  const record::Report report = check(game);
  const record::Correction correction = correct(report);
  EXPECT_EQ(correction.report.verdict, Verdict::Invalid);
  EXPECT_FALSE(correction.seedDropped);
  EXPECT_THAT(changesOf(kEnglish, report, correction), ElementsAre(HasSubstr("not 99")));
  EXPECT_THAT(remainingErrorsOf(kEnglish, correction), ElementsAre(HasSubstr("is no box")));
}

TEST(Correction, SaysFirstThatItDropsASeed) {
  for (const char* seed : {"987654", "no seed"}) {
    Json game = seededRecord();
    at(game, "/parameters/seed") = seed;
    const record::Report report = check(game);
    const record::Correction correction = correct(report);
    EXPECT_TRUE(correction.seedDropped);
    EXPECT_THAT(changesOf(kEnglish, report, correction).at(0), HasSubstr("seed is left out"));
  }
}

TEST(Correction, DoesNotClaimToMendAMissingRound) {
  Json game = plainRecord();
  game["rounds"].erase(3);
  game["final_result"] = Json::array();
  const record::Correction correction = correct(check(game));
  EXPECT_THAT(correction.mended, IsEmpty());
  EXPECT_EQ(correction.report.verdict, Verdict::Invalid);
}

std::string cellOf(const std::string& name) {
  Json game = firstRound();
  at(game, "/players/0/pseudo") = name;
  const std::string csv = view::csvView(kEnglish, check(game));
  const std::size_t start = csv.find('"') + 1;
  return csv.substr(start, csv.find("\",", start) - start);
}

TEST(Spreadsheet, TakesNoNameForAValue) {
  for (const std::string name :
       {"=1+1",    "+Léa", "-2",   "@a", "007", "1e5", "3/4",  "12 AM", "1er mai", "May 5",
        "sept-21", "TRUE", "Faux", "$5", "€5",  "(5)", "#N/A", "'Al",   "＝1",     "٣"}) {
    EXPECT_EQ(cellOf(name), '\'' + name);
  }
  EXPECT_EQ(cellOf("\t=1"), "'=1");
}

TEST(Spreadsheet, LeavesOrdinaryNamesAsTheyAre) {
  for (const char* name : {"Léa", "Éric", "Expert 2", "May", "R2-D2", "Дима", "🎲"}) {
    EXPECT_EQ(cellOf(name), name);
  }
}

}  // namespace
}  // namespace yams::test
