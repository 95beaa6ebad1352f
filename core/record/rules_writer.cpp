#include "core/record/rules_writer.hpp"

#include <nlohmann/json.hpp>

#include "core/record/clean_rules.hpp"
#include "core/record/layout.hpp"

namespace yams::record {

Json boxJson(const BoxDefinition& box) {
  Json json;
  json["id"] = box.id;
  if (!box.label.empty()) json["label"] = box.label;
  for (const Pattern& pattern : box.needs) json["needs"].push_back(pattern.text());
  if (box.points != 0) json["points"] = box.points;
  if (box.dice != PaidDice::None) json["dice"] = idOf(box.dice);
  return json;
}

Json rulesJson(const Rules& rules) {
  Json json;
  json["format"] = kRulesFormat;
  if (!rules.name().empty()) json["name"] = rules.name();
  json["boxes"] = Json::array();
  for (const BoxDefinition& box : rules.definition().boxes) json["boxes"].push_back(boxJson(box));
  if (rules.spread() != Spread::None) json["spread"] = idOf(rules.spread());
  if (const auto& bonus = rules.bonus()) {
    json["bonus"]["at"] = bonus->at;
    json["bonus"]["points"] = bonus->points;
    if (bonus->grows) json["bonus"]["grows"] = true;
  }
  if (const auto& joker = rules.joker()) json["joker"]["extra"] = joker->extra;
  if (rules.hasOneFreeColumn()) return json;
  for (const ColumnDefinition& column : rules.columns()) {
    Json& entry = json["columns"].emplace_back();
    entry["kind"] = idOf(column.kind);
    if (column.times != 1) entry["times"] = column.times;
  }
  return json;
}

Json idOrJson(const Rules& rules) {
  return rules.id().empty() ? rulesJson(rules) : Json(rules.id());
}

std::string writeRules(const Rules& rules) { return layOut(rulesJson(rules)); }

}  // namespace yams::record
