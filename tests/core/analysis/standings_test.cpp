#include "core/analysis/standings.hpp"

#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "core/rules/first_presets.hpp"

namespace yams::solver {
namespace {

GameSummary duelOf(const std::string& winner, int total, const std::string& loser, int less) {
  return {yamsRules(), "2026-03-04", false, {{winner, total, 1}, {loser, less, 2}}};
}

std::vector<std::string> rowsOf(const std::vector<GameSummary>& games,
                                const std::vector<NameMerge>& merges = {}) {
  Statistics statistics(tidyName);
  for (const GameSummary& game : games) statistics.add(withMergedNames(game, merges, tidyName));
  std::vector<std::string> rows;
  for (const auto& [player, rank] : standingsOf(statistics)) {
    rows.push_back(std::to_string(rank) + ' ' + player.name + ' ' + std::to_string(player.points));
  }
  return rows;
}

TEST(Standings, GoByWinsThenByMean) {
  EXPECT_THAT(
      rowsOf({duelOf("A", 100, "B", 90), duelOf("C", 300, "B", 290), duelOf("D", 100, "E", 1)}),
      testing::ElementsAre("1 C 300", "2 A 100", "2 D 100", "4 B 380", "5 E 1"));
}

TEST(Standings, MergeNamesButForTheGamesThatBothPlayed) {
  const std::vector games{duelOf("Léo", 100, "B", 90), duelOf("Léon", 50, "Léo", 40)};
  EXPECT_THAT(rowsOf(games, {{"Léo", "Léon"}}),
              testing::ElementsAre("1 Léon 150", "2 B 90", "3 Léo 40"));
}

TEST(Standings, AWeekBeginsOnMonday) {
  EXPECT_EQ(firstDayOf("week", "2026-01-04"), "2025-12-29");
  EXPECT_EQ(firstDayOf("week", "2026-01-05"), "2026-01-05");
  EXPECT_EQ(firstDayOf("today", "2026-01-04"), "2026-01-04");
  EXPECT_EQ(firstDayOf("25/12/2025", "2026-01-04"), "2025-12-25");
  EXPECT_EQ(firstDayOf("soon", "2026-01-04"), std::nullopt);
}

TEST(Standings, AGameWithNoDateCountsOnlyInAllTime) {
  GameSummary game = duelOf("A", 2, "B", 1);
  EXPECT_TRUE(isSelected(game, {"2026-03-04"}));
  EXPECT_FALSE(isSelected(game, {"2026-03-05"}));
  game.date = "";
  EXPECT_FALSE(isSelected(game, {"1900-01-01"}));
  EXPECT_TRUE(isSelected(game, {}));
}

}  // namespace
}  // namespace yams::solver
