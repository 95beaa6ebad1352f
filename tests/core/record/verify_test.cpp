#include <gmock/gmock.h>

#include "core/record/writer.hpp"
#include "tests/support/files.hpp"
#include "tests/support/records.hpp"

namespace yams::test {
namespace {

using record::Verdict;
using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

// One player's first turns, which leave the game unfinished.
Json turnsOf(const std::string& rules, const std::vector<std::string>& results) {
  Json record = {{"parameters", {{"code", "test"}, {"rules", rules}}},
                 {"players", {{{"id", 1}, {"pseudo", "Léa"}}}}};
  for (const std::string& result : results) {
    Json& round = record["rounds"].emplace_back();
    round["id"] = record["rounds"].size();
    round["results"].push_back(Json::parse("{\"id_player\": 1, " + result + '}'));
  }
  return record;
}

constexpr const char* kFiveSixes = R"("dice": [6,6,6,6,6], "challenge": "yams", "score": 50)";

std::vector<std::string> findingsOfRolls(const std::string& rolls) {
  return findingsOf(check(turnsOf("yams", {std::string(kFiveSixes) + ", \"rolls\": " + rolls})));
}

TEST(WrongScore, GivesThePlaceAndBothValues) {
  const record::Report report =
      check(turnsOf("yams", {R"("dice": [5,3,3,5,5], "challenge": "brelan", "score": 21)"}));
  EXPECT_EQ(report.verdict, Verdict::Invalid);
  EXPECT_THAT(findingsOf(report), ElementsAre("wrong-score /rounds/0/results/0/score"));
  EXPECT_EQ(messageOf(report), "Round 1, Léa: Three of a kind with 5 3 3 5 5 is worth 15, not 21.");
  EXPECT_THAT(totalsOf(report), ElementsAre(15));
}

TEST(WrongScore, IsAnyValueThatIsNotTheNumber) {
  for (const char* score :
       {"9223372036854775808", "4294967346", "50.5", "1e30", "\"fifty\"", "[50]", "true"}) {
    const Json record = turnsOf(
        "yams", {R"("dice": [6,6,6,6,6], "challenge": "yams", "score": )" + std::string(score)});
    EXPECT_THAT(codesOf(check(record)), ElementsAre("wrong-score")) << score;
  }
}

TEST(UnreadableTurn, CountsZero) {
  const record::Report report =
      check(turnsOf("yams", {R"("dice": [6,6,6,6,7], "challenge": "chance", "score": 31)",
                             R"("dice": [6,6,6,6], "challenge": "carre")",
                             R"("dice": [6,6,6,6,6], "challenge": "paire", "score": 12)",
                             kFiveSixes, kFiveSixes}));
  EXPECT_THAT(findingsOf(report),
              ElementsAre("bad-dice /rounds/0/results/0/dice", "bad-dice /rounds/1/results/0/dice",
                          "unknown-challenge /rounds/2/results/0/challenge",
                          "challenge-reused /rounds/4/results/0/challenge"));
  EXPECT_THAT(totalsOf(report), ElementsAre(50));
  EXPECT_EQ(replay(report).game().turnCount(), 0);
}

TEST(UnfinishedGame, IsValidUnlessItClaimsAResult) {
  Json record = plainRecord();
  record["rounds"].erase(12);
  record["rounds"][11]["results"].erase(1);
  EXPECT_THAT(findingsOf(check(record)), Contains("missing-turn /rounds/11"));
  record["final_result"] = Json::array();
  const record::Report report = check(record);
  EXPECT_THAT(findingsOf(report), IsEmpty());
  EXPECT_FALSE(report.judgement.finished);
}

TEST(MissingTurn, StopsTheReplayButNotTheCount) {
  Json record = plainRecord();
  record["final_result"] = Json::array();
  record["rounds"].erase(4);
  const record::Report report = check(record);
  EXPECT_THAT(findingsOf(report), ElementsAre("missing-turn /rounds"));
  EXPECT_EQ(messageOf(report), "Round 5: No result is given.");
  EXPECT_EQ(report.judgement.turns.size(), 24U);
  EXPECT_EQ(replay(report).game().turnCount(), 8);
}

TEST(Ambiguity, OfTwoResultsForOnePlayerIsNamed) {
  Json record = plainRecord();
  at(record, "/rounds/3/results/-") = Json(at(record, "/rounds/3/results/0"));
  const record::Report report = check(record);
  EXPECT_THAT(findingsOf(report), ElementsAre("bad-player /rounds/3/results/2/id_player"));
  EXPECT_THAT(messageOf(report), HasSubstr("Round 4, Léa: There are two results"));
}

TEST(Ambiguity, OfAKeyWithTwoValuesIsNamed) {
  const std::string text = turnsOf("yams", {kFiveSixes}).dump();
  const record::Report report = record::check(replaced(text, "\"score\"", "\"Score\":0,\"score\""));
  EXPECT_EQ(report.verdict, Verdict::Invalid);
  EXPECT_THAT(messageOf(report),
              HasSubstr("Round 1, Léa: The key \"score\" is given twice, as 0 and as 50"));
}

TEST(Rolls, AreAtMostThree) {
  const std::string roll = R"({"dice": [6,6,6,6,6], "keep": [6]})";
  EXPECT_THAT(findingsOfRolls('[' + roll + ',' + roll + ',' + roll + ']'), IsEmpty());
  EXPECT_THAT(findingsOfRolls('[' + roll + ',' + roll + ',' + roll + ',' + roll + ']'),
              ElementsAre("bad-rolls /rounds/0/results/0/rolls"));
}

TEST(Rolls, KeepOnlyDiceThatWereThere) {
  EXPECT_THAT(findingsOfRolls(R"([{"dice": [6,1,2,3,4], "keep": [6,6]}, {"dice": [6,6,6,6,6]}])"),
              ElementsAre("bad-rolls /rounds/0/results/0/rolls/0/keep"));
}

TEST(Rolls, LeaveKeptDiceUnchanged) {
  EXPECT_THAT(findingsOfRolls(R"([{"dice": [6,1,2,3,4], "keep": [1]}, {"dice": [6,6,6,6,6]}])"),
              ElementsAre("bad-rolls /rounds/0/results/0/rolls/1/dice"));
}

TEST(Rolls, EndWithTheTurnsDice) {
  EXPECT_THAT(findingsOfRolls(R"([{"dice": [6,6,6,6,5]}])"),
              ElementsAre("bad-rolls /rounds/0/results/0/dice"));
}

TEST(Seed, MustGiveEveryRoll) {
  Json record = seededRecord();
  at(record, "/parameters/seed") = "999";
  const record::Report report = check(record);
  EXPECT_THAT(findingsOf(report), Contains("seed-mismatch /rounds/0/results/0/rolls/0/dice"));
  EXPECT_EQ(record::check(writeCorrected(report)).verdict, Verdict::Valid);
}

TEST(Seed, MustBeAbleToGiveDiceWhoseRollsAreLeftOut) {
  Json record = plainRecord();
  at(record, "/parameters/seed") = seededRecord()["parameters"]["seed"];
  EXPECT_THAT(codesOf(check(record)), ElementsAre("missing-rolls"));
  at(record, "/parameters/seed") = "999";
  EXPECT_THAT(codesOf(check(record)), Contains("seed-mismatch"));
}

TEST(Pending, IsVerifiedLikeATurn) {
  const Json saved = Json::parse(fixture("records/format-1-unfinished.json"));
  Json record = saved;
  at(record, "/pending/id_player") = 2;
  EXPECT_THAT(findingsOf(check(record)), ElementsAre("bad-player /pending/id_player"));
  record = saved;
  at(record, "/pending/dice") = at(record, "/pending/rolls/1/dice") = {6, 6, 6, 6, 6};
  EXPECT_THAT(findingsOf(check(record)), ElementsAre("seed-mismatch /pending/rolls/1/dice"));
}

TEST(Joker, MustBeClaimedAndPlacedRightly) {
  const auto second = [](const std::string& rest) {
    return findingsOf(check(turnsOf("yahtzee", {kFiveSixes, R"("dice": [2,2,2,2,2], )" + rest})));
  };
  EXPECT_THAT(second(R"("challenge": "nombre2", "score": 10, "extra": 100)"), IsEmpty());
  EXPECT_THAT(second(R"("challenge": "nombre2", "score": 10)"),
              ElementsAre("wrong-score /rounds/1/results/0"));
  EXPECT_THAT(second(R"("challenge": "chance", "score": 10, "extra": 100)"),
              ElementsAre("wrong-score /rounds/1/results/0/challenge"));
}

TEST(Cause, IsABrelanScoredAsAllFiveDice) {
  Json record = turnsOf("yams", {R"("dice": [3,3,3,4,5], "challenge": "brelan", "score": 18)"});
  EXPECT_THAT(causesOf(check(record)), ElementsAre("all-five-dice", "other-rules"));
  at(record, "/rounds/0/results/0/score") = 17;
  EXPECT_THAT(causesOf(check(record)), IsEmpty());
}

TEST(Cause, IsFiveAlikeTakenAsAFull) {
  EXPECT_THAT(causesOf(check(
                  turnsOf("yams", {R"("dice": [4,4,4,4,4], "challenge": "full", "score": 25)"}))),
              ElementsAre("five-alike-as-full"));
}

TEST(Cause, IsABonusLeftOut) {
  Json record = plainRecord();
  at(record, "/final_result/1/score") = at(record, "/final_result/1/score").get<int>() - 35;
  EXPECT_THAT(causesOf(check(record)), ElementsAre("bonus-left-out"));
}

TEST(Cause, IsRunningTotals) {
  Json record = plainRecord();
  std::array<int, 2> totals{};
  for (Json& round : record["rounds"]) {
    for (const int seat : {0, 1}) {
      Json& score = round["results"][seat]["score"];
      score = totals[seat] += score.get<int>();
    }
  }
  EXPECT_THAT(causesOf(check(record)), ElementsAre("running-totals"));
}

TEST(Cause, IsAnotherRuleSet) {
  for (const char* rules : {"yahtzee", "yatzy"}) {
    Json record = seededRecord(rules);
    record["parameters"].erase("rules");
    const record::Report report = check(record);
    ASSERT_THAT(causesOf(report), Contains("other-rules")) << rules;
    EXPECT_EQ(report.causes.back().rules->id(), rules);
  }
}

}  // namespace
}  // namespace yams::test
