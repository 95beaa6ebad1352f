#include "core/view/stats_view.hpp"

#include <nlohmann/json.hpp>

#include "core/text/game_text.hpp"
#include "core/text/stats_text.hpp"
#include "core/view/review_view.hpp"

namespace yams::view {
namespace {

using solver::PlayerStatistics;
using solver::RecordStatistics;

Json trendView(text::Language language, const solver::Trend& trend) {
  Json view;
  view["slope"] = trend.slope;
  view["direction"] = text::idOf(trend.direction);
  view["label"] = text::labelOf(language, trend.direction);
  return view;
}

Json historyView(const RecordStatistics& stats, const PlayerStatistics& player) {
  Json views;
  for (const PlayerStatistics::Entry& entry : player.history) {
    const solver::CountedGame& game = stats.games[entry.game];
    Json& view = views.emplace_back();
    view["file"] = game.file;
    view["date"] = game.date;
    view["rules"] = game.rules.id();
    view["total"] = entry.total;
    view["lost"] = entry.lost;
  }
  return views;
}

Json headToHeadView(const RecordStatistics& stats, const PlayerStatistics& player) {
  Json views = Json::array();
  for (const PlayerStatistics::HeadToHead& record : player.headToHead) {
    Json& view = views.emplace_back();
    view["opponent"] = stats.statistics.nameOf(record.opponent);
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

Json playerView(text::Language language, const RecordStatistics& stats,
                const PlayerStatistics& player) {
  Json view;
  view["name"] = player.name;
  view["games"] = player.games;
  view["wins"] = player.wins;
  view["ties"] = player.ties;
  view["mean"] = player.mean;
  view["best"] = player.best;
  view["bonusRate"] = player.bonusRate;
  view["lost"] = player.lost;
  view["trend"] = player.trend ? trendView(language, *player.trend) : Json();
  view["history"] = historyView(stats, player);
  view["headToHead"] = headToHeadView(stats, player);
  view["boxes"] = boxesView(language, player);
  return view;
}

}  // namespace

Json statsView(text::Language language, const RecordStatistics& stats) {
  Json view;
  view["games"] = static_cast<int>(stats.games.size());
  view["players"] = Json::array();
  for (const PlayerStatistics& player : stats.statistics.players()) {
    view["players"].push_back(playerView(language, stats, player));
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
