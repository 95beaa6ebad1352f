#include "core/view/stats_view.hpp"

#include <nlohmann/json.hpp>

#include "core/text/rules_text.hpp"
#include "core/text/stats_text.hpp"
#include "core/view/review_view.hpp"

namespace yams::view {
namespace {

using solver::PlayerStatistics;

Json trendView(text::Language language, const solver::Trend& trend) {
  Json view;
  view["slope"] = trend.slope;
  view["direction"] = text::idOf(trend.direction);
  view["label"] = text::labelOf(language, trend.direction);
  return view;
}

Json historyView(const RecordStats& stats, const PlayerStatistics& player) {
  Json views;
  for (const PlayerStatistics::Entry& entry : player.history) {
    const RecordStats::CountedGame& game = stats.games()[entry.game];
    Json& view = views.emplace_back();
    view["file"] = game.file;
    view["date"] = game.date;
    view["rules"] = game.rules->id();
    view["total"] = entry.total;
    view["lost"] = entry.lost;
  }
  return views;
}

Json headToHeadView(const RecordStats& stats, const PlayerStatistics& player) {
  Json views = Json::array();
  for (const PlayerStatistics::HeadToHead& record : player.headToHead) {
    Json& view = views.emplace_back();
    view["opponent"] = stats.statistics().nameOf(record.opponent);
    view["wins"] = record.wins;
    view["ties"] = record.ties;
    view["losses"] = record.losses;
  }
  return views;
}

Json boxesView(const RecordStats& stats, const PlayerStatistics& player) {
  Json views = Json::array();
  for (const PlayerStatistics::BoxLoss& loss : player.boxes) {
    Json& view = views.emplace_back();
    view["id"] = idOf(loss.box);
    view["label"] = stats.labelOf(player, loss.box);
    view["lost"] = loss.lost;
  }
  return views;
}

Json playerView(const RecordStats& stats, const PlayerStatistics& player) {
  Json view;
  view["name"] = player.name;
  view["games"] = player.games;
  view["wins"] = player.wins;
  view["ties"] = player.ties;
  view["mean"] = player.mean;
  view["best"] = player.best;
  view["bonusRate"] = player.bonusRate;
  view["lost"] = player.lost;
  view["trend"] = player.trend ? trendView(stats.language(), *player.trend) : Json();
  view["history"] = historyView(stats, player);
  view["headToHead"] = headToHeadView(stats, player);
  view["boxes"] = boxesView(stats, player);
  return view;
}

}  // namespace

void RecordStats::add(const std::string& file, const record::Report& report) {
  const auto match = report.record ? std::optional(record::replay(report)) : std::nullopt;
  if (!match || !match->game().finished()) {
    skipped_.push_back({file, text::whySkipped(language_, report)});
    return;
  }
  const Setup& setup = match->setup();
  const solver::Review review = solver::review(engine_->table(*setup.rules), match->game());
  statistics_.add(match->game(), review, text::displayNames(language_, setup.players), setup.date);
  games_.push_back({file, setup.date, setup.rules});
  if (review.hasLastDiceOnly()) ++withLastDiceOnly_;
  if (report.verdict != record::Verdict::Valid) ++recomputed_;
  if (setup.rules != games_.front().rules) mixedRules_ = true;
}

std::vector<text::Note> RecordStats::notes() const {
  std::vector<text::Note> notes;
  if (withLastDiceOnly_ > 0) notes.push_back(text::lastDiceOnlyIn(language_, withLastDiceOnly_));
  if (recomputed_ > 0) notes.push_back(text::recomputedIn(language_, recomputed_));
  if (mixedRules_) notes.push_back(text::mixedRules(language_));
  return notes;
}

std::string RecordStats::labelOf(const PlayerStatistics& player, Box box) const {
  return text::labelOf(language_, *games_[player.history.back().game].rules, box);
}

Json statsView(const RecordStats& stats) {
  Json view;
  view["games"] = static_cast<int>(stats.games().size());
  view["players"] = Json::array();
  for (const PlayerStatistics& player : stats.statistics().players()) {
    view["players"].push_back(playerView(stats, player));
  }
  view["skipped"] = Json::array();
  for (const RecordStats::SkippedFile& skipped : stats.skipped()) {
    Json& entry = view["skipped"].emplace_back();
    entry["file"] = skipped.file;
    entry["code"] = skipped.why.code;
    entry["message"] = skipped.why.message;
  }
  view["notes"] = notesView(stats.notes());
  return view;
}

}  // namespace yams::view
