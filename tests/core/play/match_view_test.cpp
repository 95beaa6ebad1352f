#include "core/view/match_view.hpp"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "core/rules/first_presets.hpp"
#include "tests/support/boxes.hpp"
#include "tests/support/random_play.hpp"

namespace yams::view {
namespace {

constexpr auto kEnglish = text::Language::English;

Match withRealDice(std::string_view rules = "yams") {
  return Match({.rules = *firstPreset(rules), .players = {{"Léa"}}});
}

Json viewOf(const Match& match) { return matchView(kEnglish, play::LiveGame(match)); }

void playTurn(Match& match, const Dice& dice, Box box) {
  ASSERT_EQ(match.enter(dice), std::nullopt);
  ASSERT_EQ(match.score(box), std::nullopt);
}

TEST(MatchView, OffersEveryOpenBoxOnceThereAreDice) {
  Match match = withRealDice();
  playTurn(match, {1, 1, 2, 3, 4}, test::kOnes);
  EXPECT_EQ(viewOf(match)["turn"]["offers"], Json::object());

  ASSERT_EQ(match.enter({3, 3, 5, 5, 5}), std::nullopt);
  Json offers = viewOf(match)["turn"]["offers"];
  EXPECT_EQ(offers.size(), 12U);
  EXPECT_FALSE(offers.contains("nombre1"));
  EXPECT_EQ(offers["full"]["score"], 25);
  EXPECT_EQ(offers["carre"]["score"], 0);
}

TEST(MatchView, AJokerOffersOnlyTheBoxThatItForces) {
  Match match = withRealDice("yahtzee");
  playTurn(match, {6, 6, 6, 6, 6}, test::kFiveOfAKind);
  ASSERT_EQ(match.enter({4, 4, 4, 4, 4}), std::nullopt);
  EXPECT_EQ(toLine(viewOf(match)["turn"]["offers"]), R"({"nombre4":{"score":20,"extra":100}})");
  Json refusals = viewOf(match)["turn"]["refusals"];
  EXPECT_EQ(refusals.size(), 12U);
  EXPECT_EQ(refusals["yams"], "That box is already filled.");
  EXPECT_EQ(refusals["full"], "Joker: these dice must go in the upper box of their face.");
}

TEST(MatchView, KeptDiceStayKeptAfterTheRoll) {
  Match match({.players = {{"Léa"}}, .seed = 7});
  const Face face = match.game().hand().dice()[4];
  ASSERT_EQ(match.keep({face}), std::nullopt);

  Json turn = viewOf(match)["turn"];
  Dice kept;
  for (int die = 0; die < kDiceCount; ++die) {
    if (turn["kept"][die]) kept.add(turn["dice"][die]);
  }
  EXPECT_EQ(kept, Dice{face});
  EXPECT_EQ(turn["rerollsLabel"], "1 roll left");
}

TEST(MatchView, SaysWhoseTurnItIsOnceThenTheDice) {
  Match match = withRealDice();
  EXPECT_EQ(viewOf(match)["situation"], "Round 1 of 13. Léa to play.");
  ASSERT_EQ(match.enter({3, 3, 5, 5, 5}), std::nullopt);
  EXPECT_EQ(viewOf(match)["situation"], "Dice: 3 3 5 5 5.");
}

TEST(MatchView, ABotsTurnAloneCannotBeUndone) {
  Match match({.players = {{"Expert", BotLevel::Expert}, {"Léa"}}, .seed = 1});
  ASSERT_EQ(match.score(test::kChance), std::nullopt);
  EXPECT_EQ(viewOf(match)["canUndo"], false);
  ASSERT_EQ(match.score(test::kChance), std::nullopt);
  EXPECT_EQ(viewOf(match)["canUndo"], true);
}

TEST(MatchView, AFinishedGameHasNoTurn) {
  Json view = viewOf(test::randomMatch(yamsRules(), 2, 5));
  EXPECT_TRUE(view["turn"].is_null());
  EXPECT_EQ(view["played"].size(), 26U);
}

TEST(Corrections, LeaveOutTheBoxesOfOtherTurns) {
  Match match = withRealDice();
  playTurn(match, {1, 1, 2, 3, 4}, test::kOnes);
  playTurn(match, {3, 3, 5, 5, 5}, test::kFullHouse);

  Json offers = correctionView(kEnglish, match, {0, {1, 1, 1, 4, 4}, {}})["offers"];
  EXPECT_EQ(offers.size(), 12U);
  EXPECT_EQ(offers["nombre1"]["score"], 3);
  EXPECT_FALSE(offers.contains("full"));
  EXPECT_EQ(correctionView(kEnglish, match, {2, {1, 1, 1, 4, 4}, {}})["offers"], Json::object());
}

TEST(Corrections, NameTheTurnThatHoldsABox) {
  Match match = withRealDice();
  playTurn(match, {1, 1, 2, 3, 4}, test::kOnes);
  playTurn(match, {3, 3, 5, 5, 5}, test::kFullHouse);
  EXPECT_EQ(toLine(correctionView(kEnglish, match, {0, {1, 1, 1, 4, 4}, {}})["refusals"]),
            R"({"full":"That box was filled in round 2: correct that turn first."})");
  EXPECT_EQ(toLine(correctionView(kEnglish, match, {1, {1, 1, 1, 4, 4}, {}})["refusals"]),
            R"({"nombre1":"That box was filled in round 1: correct that turn first."})");
}

TEST(Corrections, NameTheLaterTurnThatWouldBecomeAJoker) {
  Match match = withRealDice("yahtzee");
  playTurn(match, {1, 2, 3, 4, 6}, test::kChance);
  playTurn(match, {4, 4, 4, 4, 4}, test::kFourOfAKind);
  EXPECT_EQ(correctionView(kEnglish, match, {0, {6, 6, 6, 6, 6}, {}})["refusals"]["yams"],
            "In round 2, 4 4 4 4 4 would then be a joker, which must go in Fours: correct that "
            "turn first.");
}

}  // namespace
}  // namespace yams::view
