#include "core/view/match_view.hpp"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "core/text/match_text.hpp"
#include "tests/support/random_play.hpp"

namespace yams::view {
namespace {

constexpr auto kEnglish = text::Language::English;

Match withRealDice(std::string_view rules = "yams") {
  return Match({.rules = findRules(rules), .players = {{"Léa"}}});
}

void play(Match& match, const Dice& dice, Box box) {
  ASSERT_EQ(match.enter(dice), std::nullopt);
  ASSERT_EQ(match.score(box), std::nullopt);
}

TEST(MatchView, OffersEveryOpenBoxOnceThereAreDice) {
  Match match = withRealDice();
  play(match, {1, 1, 2, 3, 4}, Box::Ones);
  EXPECT_EQ(matchView(kEnglish, match)["turn"]["offers"], Json::object());

  ASSERT_EQ(match.enter({3, 3, 5, 5, 5}), std::nullopt);
  Json offers = matchView(kEnglish, match)["turn"]["offers"];
  EXPECT_EQ(offers.size(), 12U);
  EXPECT_FALSE(offers.contains("nombre1"));
  EXPECT_EQ(offers["full"]["score"], 25);
  EXPECT_EQ(offers["carre"]["score"], 0);
}

TEST(MatchView, AJokerOffersOnlyTheBoxThatItForces) {
  Match match = withRealDice("yahtzee");
  play(match, {6, 6, 6, 6, 6}, Box::FiveOfAKind);
  ASSERT_EQ(match.enter({4, 4, 4, 4, 4}), std::nullopt);
  EXPECT_EQ(toLine(matchView(kEnglish, match)["turn"]["offers"]),
            R"({"nombre4":{"score":20,"extra":100}})");
}

TEST(MatchView, KeptDiceStayKeptAfterTheRoll) {
  Match match({.players = {{"Léa"}}, .seed = 7});
  const Face face = match.game().hand().dice()[4];
  ASSERT_EQ(match.keep({face}), std::nullopt);

  Json turn = matchView(kEnglish, match)["turn"];
  Dice kept;
  for (int die = 0; die < kDiceCount; ++die) {
    if (turn["kept"][die]) kept.add(turn["dice"][die]);
  }
  EXPECT_EQ(kept, Dice{face});
  EXPECT_EQ(turn["rerollsLabel"], "1 roll left");
}

TEST(MatchView, SaysWhoseTurnItIsOnceThenTheDice) {
  Match match = withRealDice();
  EXPECT_EQ(matchView(kEnglish, match)["situation"], "Round 1 of 13. Léa to play.");
  ASSERT_EQ(match.enter({3, 3, 5, 5, 5}), std::nullopt);
  EXPECT_EQ(matchView(kEnglish, match)["situation"], "Dice: 3 3 5 5 5.");
}

TEST(MatchView, ABotsTurnAloneCannotBeUndone) {
  Match match({.players = {{"Expert", BotLevel::Expert}, {"Léa"}}, .seed = 1});
  ASSERT_EQ(match.score(Box::Chance), std::nullopt);
  EXPECT_EQ(matchView(kEnglish, match)["canUndo"], false);
  ASSERT_EQ(match.score(Box::Chance), std::nullopt);
  EXPECT_EQ(matchView(kEnglish, match)["canUndo"], true);
}

TEST(MatchView, AFinishedGameHasNoTurn) {
  Json view = matchView(kEnglish, test::randomMatch(defaultRules(), 2, 5));
  EXPECT_TRUE(view["turn"].is_null());
  EXPECT_EQ(view["played"].size(), 26U);
}

TEST(Corrections, LeaveOutTheBoxesOfOtherTurns) {
  Match match = withRealDice();
  play(match, {1, 1, 2, 3, 4}, Box::Ones);
  play(match, {3, 3, 5, 5, 5}, Box::FullHouse);

  Json offers = correctionsView(match, 0, {1, 1, 1, 4, 4});
  EXPECT_EQ(offers.size(), 12U);
  EXPECT_EQ(offers["nombre1"]["score"], 3);
  EXPECT_FALSE(offers.contains("full"));
  EXPECT_EQ(correctionsView(match, 2, {1, 1, 1, 4, 4}), Json::object());
}

TEST(MatchText, TellsOfTheBonusInTheTurnThatEarnsIt) {
  Match match = withRealDice();
  play(match, {6, 6, 6, 6, 6}, Box::Sixes);
  play(match, {5, 5, 5, 5, 5}, Box::Fives);
  play(match, {4, 4, 1, 2, 3}, Box::Fours);
  EXPECT_EQ(text::lastTurnText(kEnglish, match), "Léa scores 8 in Fours. Bonus: 35!");
  play(match, {4, 4, 1, 2, 3}, Box::Threes);
  EXPECT_EQ(text::lastTurnText(kEnglish, match), "Léa scores 3 in Threes.");
}

}  // namespace
}  // namespace yams::view
