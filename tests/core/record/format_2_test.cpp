#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "core/record/correction.hpp"
#include "core/record/identity.hpp"
#include "core/record/writer.hpp"
#include "core/rules/presets.hpp"
#include "tests/support/files.hpp"
#include "tests/support/records.hpp"

namespace yams::test {
namespace {

using record::Relation;
using record::Verdict;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

Json secondFormat(const std::string& name) {
  return Json::parse(fixture("records/format-2-" + name + ".json"));
}

Json changed(Json game, const std::string& pointer, const Json& value) {
  at(game, pointer) = value;
  return game;
}

// How 2 2 2 3 4 came to be on the table.
enum class Rolled { ByHand, AtOnce, Afresh, WithKeep };

Json resultIn(const std::string& box, int column, int score, Rolled how = Rolled::ByHand) {
  const Json dice = {2, 2, 2, 3, 4};
  Json result = {
      {"id_player", 1}, {"dice", dice}, {"challenge", box}, {"column", column}, {"score", score}};
  if (how == Rolled::Afresh || how == Rolled::WithKeep) {
    result["rolls"][0]["dice"] = {1, 2, 5, 5, 6};
    result["rolls"][0]["keep"] = how == Rolled::Afresh ? Json::array() : Json::array({2});
  }
  if (how != Rolled::ByHand) result["rolls"].emplace_back()["dice"] = dice;
  return result;
}

Json struckIn(const std::string& box, int column, int score, Rolled how) {
  return changed(resultIn(box, column, score, how), "/struck", true);
}

// One player's first turns, on a sheet with Plus and Moins in these columns.
Json gameInColumns(const std::vector<std::string>& kinds, const std::vector<Json>& results) {
  Json game = Json::parse(R"({
    "parameters": {"code": "test", "date": "2026-12-22", "format": 2,
                   "rules": {"boxes": [{"id": "plus"}, {"id": "moins"}], "spread": "difference"}},
    "players": [{"id": 1, "pseudo": "Léa"}], "rounds": [], "final_result": []})");
  for (const std::string& kind : kinds)
    at(game, "/parameters/rules/columns").emplace_back()["kind"] = kind;
  for (const Json& result : results) {
    game["rounds"].push_back(
        {{"id", game["rounds"].size() + 1}, {"results", Json::array({result})}});
  }
  return game;
}

void expectNoFinding(const Json& game) { EXPECT_THAT(findingsOf(check(game)), IsEmpty()); }

void expectOnlyFinding(const Json& game, const std::string& finding, const std::string& words) {
  const record::Report report = check(game);
  ASSERT_THAT(findingsOf(report), ElementsAre(finding));
  EXPECT_THAT(messageOf(report), HasSubstr(words));
}

TEST(FrozenFormat2, IsValidAndIsWrittenBackByteForByte) {
  for (const std::string name : {"columns", "called", "struck", "evening"}) {
    const std::string text = fixture("records/format-2-" + name + ".json");
    const record::Report report = record::check(text);
    ASSERT_THAT(findingsOf(report), IsEmpty()) << name;
    EXPECT_EQ(record::write(replay(report)), text);
    EXPECT_EQ(writeCorrected(report), text);
  }
}

TEST(FrozenFormat2, AddsUpItsColumnsEachMultiplied) {
  const record::Report report = check(secondFormat("columns"));
  ASSERT_THAT(totalsOf(report), ElementsAre(342, 361));
  EXPECT_EQ(report.judgement.cards[0].upper(), 210);
  EXPECT_EQ(report.judgement.cards[0].bonus(), 73);
  expectOnlyFinding(changed(secondFormat("columns"), "/final_result/0/bonus", 20),
                    "wrong-bonus /final_result/0/bonus", "come to 73, not 20");
}

TEST(Format2, IsWrittenOnlyWhenFormat1CannotHoldTheGame) {
  const auto parametersOf = [](const Match& match) -> Json {
    return Json::parse(record::write(match))["parameters"];
  };
  for (const Rules& rules : presets()) {
    const Json parameters = parametersOf(Match({.rules = rules, .players = {{"Léa"}}}));
    const bool named = firstPreset(rules) != nullptr;
    EXPECT_EQ(parameters["format"], named ? 1 : 2) << rules.id();
    EXPECT_EQ(parameters["rules"].is_string(), named) << rules.id();
  }
  Match match = replay(check(secondFormat("struck")));
  EXPECT_EQ(parametersOf(match)["format"], 2);
  ASSERT_FALSE(match.correct(0, {1, 1, 2, 2, 4}, match.game().turns()[0].cell, Mark::Scored));
  EXPECT_EQ(parametersOf(match)["format"], 1);
}

TEST(Format2, LeavesItsKeysUnknownInFormat1) {
  for (const std::string pointer : {"/rounds/0/results/0/struck", "/rounds/0/results/0/column",
                                    "/players/0/left", "/parameters/stopped"}) {
    expectOnlyFinding(changed(plainRecord(), pointer, true), "unknown-key " + pointer, "left out");
  }
}

TEST(Format2, IsUnderstoodFromItsRules) {
  expectOnlyFinding(changed(secondFormat("called"), "/parameters/format", 1),
                    "parameters /parameters/format", "need format 2");
  const Json named =
      changed(gameInColumns({}, {resultIn("nombre2", 3, 6)}), "/parameters/rules", "triple");
  expectOnlyFinding(named, "parameters /parameters/rules", "only named");
  EXPECT_THAT(totalsOf(check(named)), ElementsAre(18));
}

TEST(Format2, RefusesBadRulesWithTheirPlace) {
  const Json game = changed(secondFormat("called"), "/parameters/rules/columns/2/times", 11);
  expectOnlyFinding(game, "bad-rules /parameters/rules/columns/2/times", "Line ");
  EXPECT_EQ(check(game).verdict, Verdict::Unreadable);
}

TEST(Format2, ShowsNoGameWhereItIsCutOffInItsRules) {
  const record::Report report = record::check(
      R"({"players": [{"id": 1, "pseudo": "A"}], "rounds": [], "parameters": {"rules": {"boxes": [)");
  EXPECT_THAT(codesOf(report), ElementsAre("truncated"));
  EXPECT_FALSE(report.record);
}

TEST(Format2, HoldsTheLongestGameWithinARecordsLimit) {
  Definition sheet{.name = "Long", .columns = std::vector<ColumnDefinition>(kMaxColumns)};
  for (int i = 0; i < kMaxLowerBoxes; ++i)
    sheet.boxes.push_back({std::string(100, static_cast<char>('a' + i))});
  Match match({.rules = Rules(sheet),
               .players = std::vector<Player>(kMaxPlayers),
               .seed = 1,
               .code = "long"});
  for (const Cell cell : match.game().rules().cells()) {
    for (int seat = 0; seat < kMaxPlayers; ++seat) {
      ASSERT_FALSE(match.keep({}) || match.keep({}) || match.score(cell));
    }
  }
  const record::Report report = record::check(record::write(match));
  EXPECT_EQ(report.verdict, Verdict::Valid);
  EXPECT_TRUE(report.judgement.finished);
}

TEST(ColumnOfATurn, MustBeOnTheCard) {
  const Json game = gameInColumns({"free", "free"}, {resultIn("plus", 2, 13)});
  const std::string result = "/rounds/0/results/0";
  for (const Json& column : {Json(0), Json(3), Json("left")}) {
    expectOnlyFinding(changed(game, result + "/column", column),
                      "unknown-challenge " + result + "/column", "no column of this card");
  }
  Json without = game;
  at(without, result).erase("column");
  expectOnlyFinding(without, "unknown-challenge " + result, "\"column\" is missing");

  const record::Report asTyped = check(changed(without, result + "/challenge", "plus@2"));
  EXPECT_THAT(codesOf(asTyped), ElementsAre("box-name"));
  EXPECT_EQ(writeCorrected(asTyped), writeCorrected(check(game)));
}

TEST(ColumnOfATurn, HasEachBoxOnce) {
  expectOnlyFinding(
      gameInColumns({"free", "free"},
                    {resultIn("plus", 1, 13), resultIn("plus", 2, 13), resultIn("plus", 2, 13)}),
      "challenge-reused /rounds/2/results/0/challenge",
      "Plus, column 2 was already filled in round 2");
}

TEST(ColumnOfATurn, KeepsItsOrderAndASkippedBoxIsOneError) {
  expectOnlyFinding(gameInColumns({"down"}, {resultIn("nombre1", 1, 0), resultIn("nombre3", 1, 3),
                                             resultIn("nombre4", 1, 4), resultIn("nombre2", 1, 6)}),
                    "out-of-order /rounds/1/results/0/challenge", "from the top was Twos");
  expectOnlyFinding(gameInColumns({"up"}, {resultIn("plus", 1, 13), resultIn("nombre6", 1, 0)}),
                    "out-of-order /rounds/0/results/0/challenge", "from the bottom was Minus");
}

TEST(ColumnOfATurn, JudgesHowTheDiceWereRolled) {
  const auto game = [](const std::string& kind, Rolled how) {
    return gameInColumns({kind}, {resultIn("plus", 1, 13, how)});
  };
  for (const std::string kind : {"first-roll", "dry", "called"}) {
    expectNoFinding(game(kind, Rolled::ByHand));
    expectNoFinding(game(kind, Rolled::AtOnce));
  }
  expectNoFinding(game("dry", Rolled::Afresh));
  expectNoFinding(game("called", Rolled::WithKeep));
  const std::string refused = "dice-refused /rounds/0/results/0/column";
  expectOnlyFinding(game("first-roll", Rolled::Afresh), refused, "first roll");
  expectOnlyFinding(game("dry", Rolled::WithKeep), refused, "rolled together");
}

TEST(ColumnOfATurn, IsNotFooledBySeededDiceWithoutTheirRolls) {
  Json game = secondFormat("called");
  at(game, "/rounds/0/results/0").erase("rolls");
  EXPECT_THAT(codesOf(check(game)), ElementsAre("missing-rolls"));
  at(game, "/rounds/0/results/0/column") = 3;
  EXPECT_THAT(codesOf(check(game)), ElementsAre("dice-refused", "missing-rolls"));
}

TEST(StrikeInARecord, IsAllowedOnlyWhereTheRulesSay) {
  const std::string bad = "bad-strike /rounds/0/results/0/struck";
  expectNoFinding(gameInColumns({"free"}, {struckIn("plus", 1, 0, Rolled::ByHand)}));
  expectNoFinding(gameInColumns({"free", "first-roll"}, {struckIn("plus", 2, 0, Rolled::Afresh)}));
  expectNoFinding(gameInColumns({"dry", "called"}, {struckIn("plus", 2, 0, Rolled::WithKeep)}));
  expectOnlyFinding(gameInColumns({"free"}, {struckIn("plus", 1, 0, Rolled::AtOnce)}), bad,
                    "even for 0");
  expectOnlyFinding(gameInColumns({"free", "dry"}, {struckIn("plus", 2, 0, Rolled::WithKeep)}), bad,
                    "another box takes");
  expectOnlyFinding(gameInColumns({"free"}, {changed(resultIn("plus", 1, 13), "/struck", "maybe")}),
                    bad, "cannot be maybe");
}

TEST(ScoreInColumns, IsWhatTheBoxHolds) {
  const std::string wrong = "wrong-score /rounds/1/results/0/score";
  const Json plus = resultIn("plus", 1, 13);
  const Json struck = gameInColumns({"free"}, {plus, struckIn("moins", 1, 0, Rolled::ByHand)});
  expectOnlyFinding(struck, wrong, "is struck, so it holds 30, not 0");
  EXPECT_THAT(totalsOf(check(struck)), ElementsAre(-17));
  EXPECT_EQ(correct(check(struck)).report.verdict, Verdict::Valid);

  expectOnlyFinding(changed(gameInColumns({"free"}, {plus, resultIn("moins", 1, 13)}),
                            "/parameters/rules/spread", "ordered"),
                    wrong, "holds 0, not 13, since Plus is not above Minus");

  const Json doubled = changed(gameInColumns({"free"}, {resultIn("nombre2", 1, 12)}),
                               "/parameters/rules/columns/0/times", 2);
  EXPECT_THAT(causesOf(check(doubled)), ElementsAre("multiplied-scores"));
}

TEST(CallInARecord, StillBindsTheTurnOnceItIsResumed) {
  Match match = replay(check(secondFormat("called")));
  const Box trio = *match.game().rules().boxWithId("trio");
  EXPECT_EQ(match.score(Cell{upperBox(1), 0}), Refusal::OtherBoxCalled);
  EXPECT_FALSE(match.score(Cell{trio, 4}));
}

TEST(CallInARecord, MustHaveBeenPossible) {
  for (const std::string called : {"trio@1", "nombre4@5", "trio@6", "trio", "full@5"}) {
    const record::Report report = check(changed(secondFormat("called"), "/pending/called", called));
    EXPECT_THAT(findingsOf(report), ElementsAre("bad-call /pending/called")) << called;
    EXPECT_EQ(correct(report).report.verdict, Verdict::Valid) << called;
  }
}

TEST(IdentityInColumns, TakesInTheRulesTheColumnsAndTheCall) {
  const Json game = secondFormat("called");
  const auto relationWith = [&](const std::string& pointer, const Json& value) {
    return relate(identityOf(check(changed(game, pointer, value)), tidyName),
                  identityOf(check(game), tidyName));
  };
  EXPECT_EQ(relationWith("/rounds/0/results/0/score", 99), Relation::Same);
  EXPECT_EQ(relationWith("/parameters/rules/bonus/points", 21), Relation::Other);
  EXPECT_EQ(relationWith("/parameters/rules/columns/0/kind", "free"), Relation::Other);
  EXPECT_EQ(relationWith("/rounds/1/results/1/column", 5), Relation::Diverged);
  EXPECT_EQ(relationWith("/rounds/1/results/1/struck", true), Relation::Diverged);
  EXPECT_EQ(relationWith("/pending/called", "plus@5"), Relation::Diverged);
  EXPECT_EQ(relationWith("/pending/called", Json()), Relation::Earlier);
}

}  // namespace
}  // namespace yams::test
