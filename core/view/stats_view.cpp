#include "core/view/stats_view.hpp"

#include <nlohmann/json.hpp>

#include "core/text/game_text.hpp"
#include "core/text/stats_text.hpp"
#include "core/view/review_view.hpp"

namespace yams::view {
namespace {

using solver::GameGroup;
using solver::PlayerStatistics;
using solver::RecordStatistics;

Json trendView(text::Language language, const solver::Trend& trend) {
  Json view;
  view["slope"] = trend.slope;
  view["direction"] = text::idOf(trend.direction);
  view["label"] = text::labelOf(language, trend.direction);
  return view;
}

Json historyView(const GameGroup& group, const PlayerStatistics& player) {
  Json views;
  for (const PlayerStatistics::Entry& entry : player.history) {
    const solver::CountedGame& game = group.games[entry.game];
    Json& view = views.emplace_back();
    view["file"] = game.file;
    view["date"] = game.date;
    view["rules"] = game.rules.id();
    view["total"] = entry.total;
    view["lost"] = entry.lost ? Json(*entry.lost) : Json();
  }
  return views;
}

Json headToHeadView(const GameGroup& group, const PlayerStatistics& player) {
  Json views = Json::array();
  for (const PlayerStatistics::HeadToHead& record : player.headToHead) {
    Json& view = views.emplace_back();
    view["opponent"] = group.statistics.nameOf(record.opponent);
    view["wins"] = record.wins;
    view["ties"] = record.ties;
    view["losses"] = record.losses;
  }
  return views;
}

Json boxesView(text::Language language, const PlayerStatistics& player) {
  Json views = Json::array();
  for (const PlayerStatistics::BoxLoss& loss : player.boxes) {
    Json& view = views.emplace_back();
    view["id"] = idOf(loss.rules, loss.box);
    view["label"] = text::labelOf(language, loss.rules, loss.box);
    view["lost"] = loss.lost;
  }
  return views;
}

Json playerView(text::Language language, const GameGroup& group, const PlayerStatistics& player) {
  Json view;
  view["name"] = player.name;
  view["games"] = player.games;
  view["wins"] = player.wins;
  view["ties"] = player.ties;
  view["mean"] = player.mean;
  view["best"] = player.best;
  view["bonusRate"] = player.bonusRate;
  view["lost"] = player.reviewed > 0 ? Json(player.lost) : Json();
  view["trend"] = player.trend ? trendView(language, *player.trend) : Json();
  view["history"] = historyView(group, player);
  view["headToHead"] = headToHeadView(group, player);
  view["boxes"] = boxesView(language, player);
  return view;
}

Json groupView(text::Language language, const GameGroup& group) {
  Json view;
  view["games"] = static_cast<int>(group.games.size());
  view["players"] = Json::array();
  for (const PlayerStatistics& player : group.statistics.players()) {
    view["players"].push_back(playerView(language, group, player));
  }
  return view;
}

Json rowView(const solver::StandingsRow& row) {
  Json view;
  view["name"] = row.player.name;
  view["rank"] = row.rank;
  view["games"] = row.player.games;
  view["wins"] = row.player.wins;
  view["ties"] = row.player.ties;
  view["points"] = row.player.points;
  view["mean"] = row.player.mean;
  view["best"] = row.player.best;
  return view;
}

}  // namespace

Json standingsView(text::Language language, const RecordStatistics& stats) {
  Json view;
  view["since"] = stats.since.empty() ? Json() : Json(stats.since);
  view["games"] = static_cast<int>(stats.games.size());
  view["tables"] = Json::array();
  const std::vector<std::string> titles = text::groupTitlesOf(language, stats);
  for (std::size_t i = 0; i < titles.size(); ++i) {
    const GameGroup& group = stats.byRules[i];
    Json& table = view["tables"].emplace_back();
    table["rules"] = group.games.front().rules.id();
    table["label"] = titles[i];
    table["games"] = static_cast<int>(group.games.size());
    for (const solver::StandingsRow& row : standingsOf(group.statistics)) {
      table["rows"].push_back(rowView(row));
    }
  }
  view["people"] = Json::array();
  for (const auto& [name, number] : stats.people) {
    Json& person = view["people"].emplace_back();
    person["name"] = name;
    person["id"] = number;
  }
  return view;
}

Json statsView(text::Language language, const RecordStatistics& stats) {
  Json view = groupView(language, stats);
  view["standings"] = standingsView(language, stats);
  view["byRules"] = Json::array();
  const std::vector<std::string> titles = text::groupTitlesOf(language, stats);
  for (std::size_t i = 0; i < titles.size(); ++i) {
    Json& entry = view["byRules"].emplace_back(groupView(language, stats.byRules[i]));
    entry["rules"] = stats.byRules[i].games.front().rules.id();
    entry["label"] = titles[i];
  }
  view["skipped"] = Json::array();
  for (const solver::SkippedRecord& skipped : stats.skipped) {
    const text::Note why = text::whySkipped(language, skipped);
    Json& entry = view["skipped"].emplace_back();
    entry["file"] = skipped.file;
    entry["code"] = why.code;
    entry["message"] = why.message;
    if (skipped.countedAs) entry["countedAs"] = *skipped.countedAs;
  }
  view["notes"] = notesView(text::notesOn(language, stats));
  return view;
}

}  // namespace yams::view
