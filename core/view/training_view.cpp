#include "core/view/training_view.hpp"

#include <nlohmann/json.hpp>

#include "core/record/rules_writer.hpp"
#include "core/text/sheet_text.hpp"
#include "core/text/training_text.hpp"

namespace yams::view {
namespace {

Json rulesProgressView(text::Language language, const solver::Progress& progress) {
  Json view;
  view["rules"] = record::idOrJson(progress.rules);
  view["label"] = text::titleOf(language, progress.rules);
  view["exact"] = progress.isExact;
  for (const solver::Progress::Entry& entry : progress.games) {
    Json& game = view["games"].emplace_back();
    game["date"] = entry.date;
    game["total"] = entry.total;
    game["lost"] = entry.lost;
  }
  view["luck"] = progress.luck;
  view["lost"] = progress.lost;
  view["level"] = static_cast<int>(progress.level);
  view["levelLabel"] = text::labelOf(language, progress.level);
  view["standing"] = text::standingOf(language, progress);
  for (const double most : progress.steps) view["steps"].push_back(most);
  view["themes"] = Json::array();
  for (const solver::Progress::ThemeLoss& loss : progress.themes) {
    view["themes"].emplace_back(themeView(language, loss.theme))["lost"] = loss.lost;
  }
  return view;
}

}  // namespace

Json dailyView(text::Language language, const Setup& setup, const solver::DailyResult& result,
               int streak) {
  Json view;
  view["date"] = setup.date;
  view["total"] = result.total;
  view["expert"] = result.expert;
  view["lost"] = result.lost;
  view["exact"] = result.isExact;
  view["streak"] = streak;
  view["lines"] = text::dailyLines(language, setup, result, streak);
  return view;
}

Json progressView(text::Language language, const std::string& name,
                  const solver::ProgressReport& report) {
  Json view;
  view["name"] = name;
  view["byRules"] = Json::array();
  for (const solver::Progress& progress : report.byRules) {
    view["byRules"].push_back(rulesProgressView(language, progress));
  }
  view["helped"] = report.helped;
  view["withoutRolls"] = report.withoutRolls;
  view["notes"] = Json::array();
  for (const std::string& note : text::notesOn(language, report)) view["notes"].push_back(note);
  return view;
}

Json themeView(text::Language language, solver::Theme theme) {
  Json view;
  view["id"] = idOf(theme);
  view["label"] = text::labelOf(language, theme);
  return view;
}

}  // namespace yams::view
