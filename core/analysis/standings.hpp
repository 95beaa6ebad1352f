// The short table of many evenings, and the choice of the games and the people that count in it.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/analysis/statistics.hpp"

namespace yams::solver {

// The games of `from` count for `to`, but for those that both played.
struct NameMerge {
  std::string from;
  std::string to;
};

struct Selection {
  std::string since = {};  // The first day, as YYYY-MM-DD. Empty for all time.
  std::vector<NameMerge> merges = {};
};

// The first day for "today", for "week", which begins on Monday, or for a date as people write it.
std::optional<std::string> firstDayOf(std::string_view period, std::string_view today);

// A game with no date counts only in all time.
bool isSelected(const GameSummary& game, const Selection& selection);

GameSummary withMergedNames(GameSummary game, std::span<const NameMerge> merges, NameKey nameKey);

struct StandingsRow {
  PlayerStatistics player;
  int rank;  // From 1. Equal players share it.
};

// By wins, then ties, then mean.
std::vector<StandingsRow> standingsOf(const Statistics& statistics);

}  // namespace yams::solver
