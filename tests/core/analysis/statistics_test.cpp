#include "core/analysis/statistics.hpp"

#include <gtest/gtest.h>

#include "core/rules/first_presets.hpp"
#include "tests/core/bots/games.hpp"

namespace yams::solver {
namespace {

constexpr Dice kLow{1, 1, 1, 1, 1};
constexpr Dice kHigh{6, 6, 6, 6, 6};
constexpr int kBeforeChance = 85;

Review add(Statistics& statistics, const Game& game, const std::vector<std::string>& names,
           std::string_view date = "") {
  Review reviewed = review(test::exactWorth(game.rules()), game);
  statistics.add(summarise(game, reviewed, names, std::string(date)));
  return reviewed;
}

TEST(Statistics, FollowANameFromSeatToSeat) {
  Statistics statistics(tidyName);
  add(statistics, test::downToChance(2, {kLow, kHigh}), {"Zoé", "Léa"});
  add(statistics, test::downToChance(3, {kLow, kLow, kHigh}), {"Léa", "Basile", "Zoé"});
  add(statistics, test::downToChance(2, {kLow, kLow}), {"Basile", "Léa"});
  add(statistics, test::downToChance(1, {kLow}), {"Léa"});

  const PlayerStatistics lea = statistics.players().front();
  EXPECT_EQ(lea.name, "Léa");
  EXPECT_EQ(lea.games, 4);
  EXPECT_EQ(lea.wins, 1);
  EXPECT_EQ(lea.ties, 1);
  EXPECT_EQ(lea.best, kBeforeChance + 30);
  EXPECT_EQ(lea.mean, kBeforeChance + (30 + 5 + 5 + 5) / 4.0);
  std::vector<std::string> results;
  for (const auto& record : lea.headToHead) {
    results.push_back(statistics.nameOf(record.opponent) + ' ' + std::to_string(record.wins) +
                      std::to_string(record.ties) + std::to_string(record.losses));
  }
  EXPECT_EQ(results, (std::vector<std::string>{"Zoé 101", "Basile 020"}));
}

TEST(Statistics, ShowOnePersonOnceUnderTheirUsualSpelling) {
  Statistics statistics(tidyName);
  for (const char* name : {"anne marie", "Anne Marie", "ANNE  MARIE", "Anne Marie"}) {
    add(statistics, test::downToChance(2, {kLow, kHigh}), {"Zoé", name});
  }
  const std::vector<PlayerStatistics> players = statistics.players();
  ASSERT_EQ(players.size(), 2U);
  EXPECT_EQ(players[1].name, "Anne Marie");
  EXPECT_EQ(players[1].wins, 4);
  ASSERT_EQ(players[0].headToHead.size(), 1U);
  EXPECT_EQ(statistics.nameOf(players[0].headToHead[0].opponent), "Anne Marie");
}

TEST(Statistics, NeverTakeTwoPlayersOfAGameForOne) {
  Statistics statistics(tidyName);
  add(statistics, test::downToChance(3, {kLow, kLow, kHigh}), {"Sam", "Sam (3)", "sam"});
  std::vector<std::string> results;
  for (const PlayerStatistics& player : statistics.players()) {
    results.push_back(player.name + ": " + std::to_string(player.games));
  }
  EXPECT_EQ(results, (std::vector<std::string>{"Sam: 1", "Sam (3): 1", "sam (3) (3): 1"}));
}

TEST(Statistics, AverageTheBonusAndThePointsLost) {
  constexpr int kGames = 20;
  Statistics statistics(tidyName);
  double bonuses = 0;
  double lost = 0;
  std::array<double, kMaxBoxes> lostIn{};
  for (Seed seed = 0; seed < kGames; ++seed) {
    const Match match = test::playedBy({BotLevel::Casual}, yamsRules(), seed);
    const Review reviewed = add(statistics, match.game(), {"Casual"});
    bonuses += match.game().card(0).upper() >= 63 ? 1 : 0;
    lost += reviewed.players[0].lost;
    for (const TurnReview& turn : reviewed.turns) lostIn[indexOf(turn.box)] += turn.lost / kGames;
  }
  const PlayerStatistics player = statistics.players().front();
  EXPECT_GT(bonuses, 0);
  EXPECT_DOUBLE_EQ(player.bonusRate, bonuses / kGames);
  EXPECT_NEAR(player.lost, lost / kGames, 1e-9);
  ASSERT_EQ(player.boxes.size(), 3U);
  EXPECT_EQ(indexOf(player.boxes[0].box),
            std::max_element(lostIn.begin(), lostIn.end()) - lostIn.begin());
  for (const auto& loss : player.boxes) EXPECT_NEAR(loss.lost, lostIn[indexOf(loss.box)], 1e-9);
}

TEST(Statistics, PutGamesInOrderOfDateThenOfArrival) {
  Statistics statistics(tidyName);
  for (const char* date : {"2026-02-01", "2025-12-31", "2026-02-01", "yesterday", "2026-01-15"}) {
    add(statistics, test::downToChance(1, {kLow}), {"Léa"}, date);
  }
  const PlayerStatistics player = statistics.players().front();
  std::vector<int> order;
  for (const auto& entry : player.history) order.push_back(entry.game);
  EXPECT_EQ(order, (std::vector{3, 1, 4, 0, 2}));
}

TEST(Trend, IsClaimedOnlyWhereItStandsOutFromChance) {
  const auto direction = [](const std::vector<double>& lost) { return trendOf(lost)->direction; };
  EXPECT_FALSE(trendOf({30, 10}));
  EXPECT_DOUBLE_EQ(trendOf({30, 20, 10})->slope, -10);
  EXPECT_EQ(direction({40, 37, 29, 27, 20}), Trend::Direction::Improving);
  EXPECT_EQ(direction({20, 27, 29, 37, 40}), Trend::Direction::Worsening);
  EXPECT_EQ(direction({40, 10, 45, 12, 25}), Trend::Direction::Steady);
  EXPECT_EQ(direction({0, 0, 0}), Trend::Direction::Steady);
}

}  // namespace
}  // namespace yams::solver
