#include "core/record/identity.hpp"

#include <algorithm>
#include <string>

#include <gmock/gmock.h>

#include "core/record/writer.hpp"
#include "tests/support/records.hpp"

namespace yams::test {
namespace {

using record::Relation;

record::Identity identityIn(const Json& game) { return identityOf(check(game), tidyName); }

Relation relationOf(const Json& a, const Json& b) { return relate(identityIn(a), identityIn(b)); }

Json with(Json game, const std::string& pointer, const Json& value) {
  at(game, pointer) = value;
  return game;
}

Json withId(const Json& game, const std::string& id) { return with(game, "/parameters/id", id); }

Json firstRounds(Json game, int rounds) {
  game["rounds"].erase(game["rounds"].begin() + rounds, game["rounds"].end());
  game["final_result"] = Json::array();
  return game;
}

// The same people on the same evening, with other dice from this round on.
Json withOtherDice(Json game, int fromRound = 0) {
  for (std::size_t round = fromRound; round < game["rounds"].size(); ++round) {
    for (Json& result : game["rounds"][round]["results"]) {
      for (Json& die : result["dice"]) die = die.get<int>() % 6 + 1;
    }
  }
  return game;
}

TEST(GameId, IsReadAndWrittenButNeverMadeUp) {
  EXPECT_EQ(record::newGameId(0xAB), "00000000000000ab");
  const record::Report report = check(withId(plainRecord(), "00000000000000ab"));
  EXPECT_THAT(findingsOf(report), testing::IsEmpty());
  EXPECT_THAT(record::write(replay(report)), testing::HasSubstr(R"("id": "00000000000000ab")"));
  EXPECT_FALSE(Json::parse(writeCorrected(check(plainRecord())))["parameters"].contains("id"));
}

TEST(SameGame, SurvivesCorrectingAndReformatting) {
  Json loose = with(plainRecord(), "/rounds/3/results/0/score", 99);
  loose = with(with(loose, "/parameters/date", "24/12/2026"), "/players/0/pseudo", " LÉA");
  Json& dice = at(loose, "/rounds/0/results/0/dice");
  std::reverse(dice.begin(), dice.end());
  EXPECT_EQ(relationOf(loose, plainRecord()), Relation::Same);
  EXPECT_EQ(relationOf(loose, Json::parse(writeCorrected(check(loose)))), Relation::Same);
}

TEST(SameGame, SurvivesAProgramThatDropsOurFields) {
  EXPECT_EQ(relationOf(plainRecord(), withId(seededRecord(), "a")), Relation::Same);
}

TEST(SameGame, SurvivesANewNameOnlyWithAnId) {
  const Json renamed = with(plainRecord(), "/players/0/pseudo", "Zoé");
  EXPECT_EQ(relationOf(withId(renamed, "a"), withId(plainRecord(), "a")), Relation::Same);
  EXPECT_EQ(relationOf(renamed, plainRecord()), Relation::Other);
}

TEST(LaterGame, HasEveryTurnOfTheEarlier) {
  for (const Json& game : {plainRecord(), seededRecord(), withId(plainRecord(), "a")}) {
    for (const int rounds : {0, 1, 12}) {
      EXPECT_EQ(relationOf(firstRounds(game, rounds), game), Relation::Earlier) << rounds;
      EXPECT_EQ(relationOf(game, firstRounds(game, rounds)), Relation::Later) << rounds;
    }
  }
}

TEST(LaterGame, MayOnlyHaveMoreDiceOrAMendedBox) {
  const Json start = firstRounds(plainRecord(), 2);
  const Json entered = with(start, "/pending", {{"id_player", 1}, {"dice", {1, 2, 3, 4, 6}}});
  EXPECT_EQ(relationOf(entered, start), Relation::Later);
  EXPECT_EQ(relationOf(entered, with(entered, "/pending/dice/0", 6)), Relation::Diverged);
  EXPECT_EQ(relationOf(start, with(start, "/rounds/0/results/0/challenge", "?")), Relation::Later);
}

TEST(DivergedGames, ShareTheirStartOrMostOfTheirTurns) {
  EXPECT_EQ(relationOf(withOtherDice(plainRecord(), 1), plainRecord()), Relation::Diverged);
  const Json corrected = with(plainRecord(), "/rounds/0/results/0/dice", {1, 1, 1, 1, 1});
  EXPECT_EQ(relationOf(corrected, plainRecord()), Relation::Diverged);
  const std::string id = "00000000000000ab";
  EXPECT_EQ(relationOf(withId(withOtherDice(plainRecord()), id), withId(plainRecord(), id)),
            Relation::Diverged);
}

TEST(OtherGames, AreNeverMerged) {
  const Json game = plainRecord();
  EXPECT_EQ(relationOf(withOtherDice(game), game), Relation::Other);
  EXPECT_EQ(relationOf(withId(withOtherDice(game), "1"), withId(game, "1")), Relation::Other);
  EXPECT_EQ(relationOf(withId(game, "a"), withId(game, "b")), Relation::Other);
  EXPECT_EQ(relationOf(with(game, "/parameters/date", "2026-12-25"), game), Relation::Other);
  EXPECT_EQ(relationOf(with(game, "/parameters/rules", "yahtzee"), game), Relation::Other);
  const Json start = firstRounds(seededRecord(), 0);
  EXPECT_EQ(relationOf(with(start, "/parameters/seed", "987654"), start), Relation::Other);
  EXPECT_EQ(relationOf(start, game), Relation::Other);
}

TEST(OtherGames, MayShareAnIdThatAnotherProgramAlwaysWrites) {
  const Json nextDay = with(withOtherDice(plainRecord()), "/parameters/date", "2026-12-25");
  EXPECT_EQ(relationOf(withId(nextDay, "1"), withId(plainRecord(), "1")), Relation::Other);
}

TEST(GameIndex, FindsTheLatestRecordOfEachGame) {
  record::GameIndex index;
  const auto add = [&](const Json& game) -> std::string {
    const auto relative = index.add(identityIn(game));
    if (!relative) return "new";
    return std::string(idOf(relative->relation)) + ' ' + std::to_string(relative->index);
  };
  EXPECT_EQ(add(firstRounds(plainRecord(), 2)), "new");
  EXPECT_EQ(add(withOtherDice(withOtherDice(plainRecord()))), "new");
  EXPECT_EQ(add(plainRecord()), "later 0");
  EXPECT_EQ(add(firstRounds(plainRecord(), 5)), "earlier 2");
  EXPECT_EQ(add(withOtherDice(plainRecord(), 4)), "diverged 2");
  EXPECT_EQ(add(withOtherDice(plainRecord(), 4)), "same 4");
}

}  // namespace
}  // namespace yams::test
