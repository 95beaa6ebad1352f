#include "core/analysis/training_file.hpp"

#include <algorithm>
#include <string>

#include <nlohmann/json.hpp>

#include "core/analysis/situation_code.hpp"
#include "core/base/calendar.hpp"
#include "core/record/rules_file.hpp"
#include "core/record/rules_writer.hpp"

namespace yams::solver {
namespace {

const Json& storedField(const Json& object, const char* key) {
  static const Json kAbsent;
  return object.contains(key) ? object[key] : kAbsent;
}

std::string storedText(const Json& value) {
  return value.is_string() ? value.get<std::string>() : "";
}

int storedCount(const Json& value) {
  constexpr double kMost = 1e9;
  return value.is_number() ? static_cast<int>(std::clamp(value.get<double>(), 0.0, kMost)) : 0;
}

}  // namespace

Json drillJson(const Drill& drill) {
  Json json;
  json["rules"] = record::idOrJson(drill.rules);
  json["situation"] = drill.situation;
  json["theme"] = idOf(drill.theme);
  return json;
}

std::optional<Drill> drillFrom(const Json& stored) {
  const std::optional<Rules> rules = record::readIdOrJson(storedField(stored, "rules")).rules;
  const std::optional<Theme> theme = themeWithId(storedText(storedField(stored, "theme")));
  if (!rules || !theme) return std::nullopt;
  const std::string code = storedText(storedField(stored, "situation"));
  const std::optional<Situation> situation = situationFrom(*rules, code);
  if (!situation || situation->board.finished()) return std::nullopt;
  return Drill{*rules, code, *theme};
}

Json trainingJson(const Training& training) {
  Json json;
  json["format"] = kTrainingFormat;
  json["tried"] = training.tried;
  json["solved"] = training.solved;
  json["drills"] = Json::array();
  for (const KeptDrill& kept : training.drills) {
    Json& drill = json["drills"].emplace_back(drillJson(kept.drill));
    drill["run"] = kept.run;
    drill["tried"] = dateOfDay(kept.tried);
  }
  json["dailies"] = Json::array();
  for (const int day : training.dailies) json["dailies"].push_back(dateOfDay(day));
  return json;
}

Training trainingFrom(const Json& stored) {
  Training training{.tried = storedCount(storedField(stored, "tried")),
                    .solved = storedCount(storedField(stored, "solved"))};
  for (const Json& entry : storedField(stored, "drills")) {
    const std::optional<Drill> drill = drillFrom(entry);
    const std::optional<int> day = dayNumberOf(storedText(storedField(entry, "tried")));
    if (drill && day)
      training.drills.push_back({*drill, storedCount(storedField(entry, "run")), *day});
  }
  for (const Json& date : storedField(stored, "dailies")) {
    if (const std::optional<int> day = dayNumberOf(storedText(date))) training.recordDaily(*day);
  }
  return training;
}

}  // namespace yams::solver
