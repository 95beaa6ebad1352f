// Drills, the daily game's result, and progress. The page keeps the training between calls.
#include <array>
#include <string>

#include <nlohmann/json.hpp>

#include "core/analysis/situation_code.hpp"
#include "core/analysis/training_file.hpp"
#include "core/analysis/winning.hpp"
#include "core/base/calendar.hpp"
#include "core/game/daily.hpp"
#include "core/text/situation_text.hpp"
#include "core/text/stats_text.hpp"
#include "core/text/training_text.hpp"
#include "core/view/review_view.hpp"
#include "core/view/training_view.hpp"
#include "wasm/javascript.hpp"
#include "wasm/rules_calls.hpp"
#include "wasm/solving.hpp"

namespace yams::wasm {
namespace {

int todayIn(const Request& request) {
  const auto day = dayNumberOf(request.arguments.at("today").get_ref<const std::string&>());
  if (!day) throw Rejection("today is a date, as YYYY-MM-DD");
  return *day;
}

solver::Training trainingIn(const Request& request) {
  return solver::trainingFrom(request.arguments.at("training"));
}

solver::PlayedGames gamesIn(const Request& request) {
  solver::PlayedGames games(nameKey);
  forEachRecord(request, [&](const std::string& name, const record::Report& report) {
    games.add(report, text::labelsOf(request.language, name, report));
  });
  return games;
}

solver::PlayedGames::Person personIn(const Request& request, const solver::PlayedGames& games) {
  std::optional<std::string> name;
  if (request.arguments.contains("player")) name = request.arguments["player"].get<std::string>();
  return games.person(name, mergesIn(request)).value_or(solver::PlayedGames::Person{});
}

Json themes(const Request& request) {
  const Rules rules = rulesGiven(request.language, request.arguments.at("rules"));
  Json views = Json::array();
  for (const solver::Theme theme : solver::kThemes) {
    if (hasTheme(rules, theme)) views.push_back(view::themeView(request.language, theme));
  }
  return views;
}

Json progress(const Request& request) {
  const solver::PlayedGames games = gamesIn(request);
  const solver::PlayedGames::Person person = personIn(request, games);
  Json reply = view::progressView(request.language, person.name, progressOf(engine(), person));
  reply["people"] = Json::array();
  for (const auto& each : games.people(mergesIn(request))) reply["people"].push_back(each.name);
  return reply;
}

Json dueDrill(const Request& request) {
  const solver::PlayedGames games = gamesIn(request);
  const solver::DueDrills due =
      dueDrills(engine(), trainingIn(request), personIn(request, games).games, todayIn(request));
  Json reply;
  reply["drill"] = due.next ? drillJson(*due.next) : Json();
  reply["count"] = due.count;
  return reply;
}

Json newDrill(const Request& request) {
  const Json& given = request.arguments;
  const auto theme = solver::themeWithId(given.at("theme").get_ref<const std::string&>());
  const solver::Bots& bots = engine().bots(rulesGiven(request.language, given.at("rules")));
  const auto drill =
      theme ? solver::newDrill(bots, *theme, entropyIn(given.at("entropy"))) : std::nullopt;
  if (!drill) throw Rejection(text::kNoSuchDrill(request.language));
  return drillJson(*drill);
}

Json tryDrill(const Request& request) {
  const Json& given = request.arguments;
  const std::optional<solver::Drill> drill = solver::drillFrom(given);
  if (!drill) throw Rejection(text::kBadSituation(request.language));
  const auto [board, position] = *solver::situationFrom(drill->rules, drill->situation);
  const solver::Action move =
      readAction(request.language, drill->rules, position, given.at("move"));
  const solver::WinModel& model = engine().bots(drill->rules).winModel();
  const solver::Decision decision = judgeToWin(model, board, position, move);
  solver::Training training = trainingIn(request);
  training.record(*drill, given.at("own"), decision.isSound(), todayIn(request));

  Json reply;
  reply["judged"] = view::decisionView(request.language, model.worth(), decision);
  reply["outcome"] = text::outcomeOf(request.language, training, *drill, decision.isSound());
  reply["training"] = trainingJson(training);
  return reply;
}

Json dailyResult(const Request& request) {
  const Match match = record::replay(readOnlyGame(request.language, request.arguments));
  if (!isDaily(match.setup()) || !match.game().finished()) {
    throw Rejection("this is no daily game that is over");
  }
  solver::Training training = trainingIn(request);
  const int day = *dayNumberOf(match.setup().date);
  training.recordDaily(day);
  const solver::DailyResult result =
      solver::dailyResult(engine().bots(match.game().rules()), match);
  Json reply;
  reply["result"] =
      view::dailyView(request.language, match.setup(), result, training.streakOn(day));
  reply["training"] = trainingJson(training);
  return reply;
}

Json streak(const Request& request) {
  Json reply;
  reply["days"] = trainingIn(request).streakOn(todayIn(request));
  return reply;
}

constexpr std::array kTrainingCalls{
    Call{"themes", themes},     Call{"progress", progress}, Call{"dueDrill", dueDrill},
    Call{"newDrill", newDrill}, Call{"tryDrill", tryDrill}, Call{"dailyResult", dailyResult},
    Call{"streak", streak},
};

}  // namespace

std::span<const Call> trainingCalls() { return kTrainingCalls; }

}  // namespace yams::wasm
