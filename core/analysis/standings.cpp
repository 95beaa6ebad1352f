#include "core/analysis/standings.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "core/base/calendar.hpp"
#include "core/record/date.hpp"

namespace yams::solver {

std::optional<std::string> firstDayOf(std::string_view period, std::string_view today) {
  const bool isWeek = period == "week";
  const auto date = record::readDate(isWeek || period == "today" ? today : period);
  const auto day = date ? dayNumberOf(date->iso) : std::nullopt;
  if (!day) return std::nullopt;
  return dateOfDay(isWeek ? mondayOf(*day) : *day);
}

bool isSelected(const GameSummary& game, const Selection& selection) {
  return selection.since.empty() || dayNumberOf(game.date) >= dayNumberOf(selection.since);
}

GameSummary withMergedNames(GameSummary game, std::span<const NameMerge> merges, NameKey nameKey) {
  const auto named = [&](const std::string& name) {
    return std::find_if(game.players.begin(), game.players.end(),
                        [&](const auto& player) { return nameKey(player.name) == nameKey(name); });
  };
  for (const NameMerge& merge : merges) {
    const auto player = named(merge.from);
    if (player != game.players.end() && named(merge.to) == game.players.end()) {
      player->name = merge.to;
    }
  }
  return game;
}

std::vector<StandingsRow> standingsOf(const Statistics& statistics) {
  std::vector<StandingsRow> rows;
  for (PlayerStatistics& player : statistics.players()) rows.push_back({std::move(player), 1});
  const auto isAhead = [](const StandingsRow& a, const StandingsRow& b) {
    return std::tie(a.player.wins, a.player.ties, a.player.mean) >
           std::tie(b.player.wins, b.player.ties, b.player.mean);
  };
  std::stable_sort(rows.begin(), rows.end(), isAhead);
  for (int i = 1; i < std::ssize(rows); ++i) {
    rows[i].rank = isAhead(rows[i - 1], rows[i]) ? i + 1 : rows[i - 1].rank;
  }
  return rows;
}

}  // namespace yams::solver
