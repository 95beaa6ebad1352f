#include "core/text/seating.hpp"

#include <set>

#include <gtest/gtest.h>

#include "core/rules/first_presets.hpp"
#include "core/text/game_text.hpp"

namespace yams::text {
namespace {

std::vector<Player> seated(Language language, const std::vector<Player>& wanted) {
  std::vector<Player> players;
  for (const Player& player : wanted) {
    EXPECT_EQ(seatPlayer(language, player, players), std::nullopt);
  }
  return players;
}

TEST(Seating, ABlankNameBecomesThatOfItsSeat) {
  EXPECT_EQ(seated(Language::French, {{" Léa "}, {"  "}}),
            (std::vector<Player>{{"Léa"}, {"Joueur 2"}}));
}

TEST(Seating, BotsAreNamedAfterTheirLevelAndNumbered) {
  const auto players =
      seated(Language::English,
             {{"Léa", BotLevel::Expert}, {"", BotLevel::Novice}, {"", BotLevel::Expert}});
  EXPECT_EQ(players, (std::vector<Player>{{"Expert", BotLevel::Expert},
                                          {"Novice", BotLevel::Novice},
                                          {"Expert 2", BotLevel::Expert}}));
}

TEST(Seating, TwoPeopleMayShareAName) {
  const auto players = seated(Language::English, {{"Jean Luc"}, {"Jean Luc"}});
  EXPECT_EQ(players, (std::vector<Player>{{"Jean Luc"}, {"Jean Luc"}}));
  EXPECT_TRUE(play::isNameInUse(players, "jean  luc", tidyName));
}

TEST(Seating, ANameThatWeChooseIsNeverOneInUse) {
  EXPECT_EQ(seated(Language::English, {{"Player 2"}, {""}, {"expert"}, {"", BotLevel::Expert}}),
            (std::vector<Player>{
                {"Player 2"}, {"Player 3"}, {"expert"}, {"Expert 2", BotLevel::Expert}}));
}

TEST(Seating, AFullTableTakesNoMore) {
  auto players = seated(Language::English, std::vector<Player>(kMaxPlayers));
  EXPECT_EQ(seatPlayer(Language::English, {"Late"}, players), "A game takes 1 to 16 players.");
  EXPECT_EQ(std::ssize(players), kMaxPlayers);
}

TEST(Seating, ABotCannotRollRealDice) {
  yams::Setup setup{.players = {{"Léa"}, {"Expert", BotLevel::Expert}}};
  EXPECT_EQ(play::whyUnplayable(setup), play::SeatingError::BotWithRealDice);
  setup.seed = 1;
  EXPECT_EQ(play::whyUnplayable(setup), std::nullopt);
}

TEST(Seating, EachRuleSetHasASummaryOfItsOwn) {
  std::set<std::string> summaries;
  for (const Rules& rules : firstPresets()) {
    const std::string summary = summaryOf(Language::English, rules);
    EXPECT_TRUE(summary.starts_with(std::to_string(rules.roundCount()) + " boxes")) << summary;
    EXPECT_TRUE(summaries.insert(summary).second) << summary;
  }
}

}  // namespace
}  // namespace yams::text
