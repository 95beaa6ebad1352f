#include "core/play/read_move.hpp"

#include <string>
#include <utility>
#include <vector>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "core/rules/first_presets.hpp"
#include "tests/support/boxes.hpp"

namespace yams::play {
namespace {

constexpr Dice kPlayed{1, 2, 3, 4, 6};
constexpr Dice kRetyped{3, 3, 1, 5, 6};

// Each player has filled Chance, then Ones.
Match afterTwoRounds(std::vector<Player> players) {
  Match match({.players = std::move(players)});
  while (match.game().round() < 2) {
    EXPECT_EQ(match.enter(kPlayed), std::nullopt);
    EXPECT_EQ(match.score(match.game().round() == 0 ? test::kChance : test::kOnes), std::nullopt);
  }
  return match;
}

TEST(ReadMove, WordsAndJsonGiveTheSameMove) {
  const Match match = afterTwoRounds({{"Léa"}});
  const auto expectBoth = [&](std::string_view words, std::string_view json, const Move& move) {
    EXPECT_EQ(*moveFromWords(match, words), move) << words;
    EXPECT_EQ(*moveFromJson(yamsRules(), Json::parse(json)), move) << json;
  };
  expectBoth("keep 3 3 5", R"({"keep":[3,3,5]})", Keep{{3, 3, 5}});
  expectBoth("Lancer", R"({"keep":[]})", Keep{});
  expectBoth("score Full house", R"({"box":"full"})", Score{test::kFullHouse});
  expectBoth("dés 33156", R"({"dice":[3,3,1,5,6]})", Enter{kRetyped});
  expectBoth("correct 2 33156 full", R"({"turn":1,"dice":[3,3,1,5,6],"box":"full"})",
             Correct{1, kRetyped, test::kFullHouse});
  expectBoth("undo", R"({"undo":true})", Undo{});
  expectBoth("rétablir", R"({"redo":true})", Redo{});
}

TEST(ReadMove, OneMistakeHasOneRefusal) {
  const Match match = afterTwoRounds({{"Léa"}});
  const auto expectBoth = [&](std::string_view words, std::string_view json, const Refused& why) {
    EXPECT_EQ(moveFromWords(match, words).error(), why) << words;
    EXPECT_EQ(moveFromJson(yamsRules(), Json::parse(json)).error(), why) << json;
  };
  expectBoth("keep 7", R"({"keep":[7]})", {MoveError::NotFaces});
  expectBoth("keep 1.5", R"({"keep":[1.5]})", {MoveError::NotFaces});
  expectBoth("keep 112233", R"({"keep":[1,1,2,2,3,3]})", {MoveError::NotFaces});
  expectBoth("dice 1234", R"({"dice":[1,2,3,4]})", {Refusal::NotFiveDice});
  expectBoth("dice many", R"({"dice":"many"})", {Refusal::NotFiveDice});
  expectBoth("score", R"({"box":null})", {MoveError::NoBoxNamed});
  expectBoth("score paire", R"({"box":"paire"})", {MoveError::UnknownBox, "paire"});
  expectBoth("correct 0 33156 full", R"({"turn":-1,"dice":[3,3,1,5,6],"box":"full"})",
             {Refusal::NoSuchTurn});
  expectBoth("correct 1 3315 full", R"({"turn":0,"dice":[3,3,1,5],"box":"full"})",
             {Refusal::NotFiveDice});
  expectBoth("12", "12", {MoveError::NotAMove, "12"});
}

TEST(ReadMove, ACorrectionNamesItsPlayerAndWhatChanges) {
  const Match match = afterTwoRounds({{"Léa"}, {"Jean"}, {"Jean Luc"}});
  for (const auto& [words, move] : std::vector<std::pair<std::string, Move>>{
           {"correct 1 Léa 33156 full", Correct{0, kRetyped, test::kFullHouse}},
           {"corriger 2 lea 3 3 1 5 6 Petite suite", Correct{3, kRetyped, test::kSmallStraight}},
           {"correct 1 Jean Luc 33156", Correct{2, kRetyped, test::kChance}},
           {"correct 1 Jean 3 of a kind", Correct{1, kPlayed, test::kThreeOfAKind}},
           {"correct 2 3 3 3 1 5 6 9", Correct{5, kRetyped, test::kFullHouse}},
           {"correct 2 2 9", Correct{4, kPlayed, test::kFullHouse}},
       }) {
    EXPECT_EQ(*moveFromWords(match, words), move) << words;
  }
  for (const char* words :
       {"correct", "correct 1", "correct 1 Léa", "correct 1 Zoé 33156", "correct 1 33156 full"}) {
    EXPECT_EQ(moveFromWords(match, words).error(), Refused{MoveError::NoTurnNamed}) << words;
  }
}

}  // namespace
}  // namespace yams::play
