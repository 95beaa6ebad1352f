#include "core/rules/presets.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "core/base/unicode.hpp"
#include "core/rules/first_presets.hpp"

namespace yams {
namespace {

// Each larger sheet adds one column to the one before.
Rules famille(int columnCount) {
  Definition sheet{.name = "Famille",
                   .boxes = {{"plus", {}, 0, PaidDice::All},
                             {"moins", {}, 0, PaidDice::All},
                             {"full", anyOf({"aaabb", "aaaaa"}), 20, PaidDice::All},
                             {"suite", anyOf({"12345", "23456"}), 30, PaidDice::All},
                             {"carre", anyOf({"aaaa"}), 40, PaidDice::Matched},
                             {"yams", anyOf({"aaaaa"}), 50, PaidDice::All}},
                   .spread = Spread::Difference,
                   .bonus = Bonus{.at = 60, .points = 30},
                   .columns = {{ColumnKind::Free},
                               {ColumnKind::Down},
                               {ColumnKind::Up},
                               {ColumnKind::Dry},
                               {ColumnKind::Called}}};
  sheet.columns.resize(columnCount);
  if (columnCount == 1) return Rules(std::move(sheet), "famille");
  const std::string count = std::to_string(columnCount);
  sheet.name += ", " + count + " columns";
  return Rules(std::move(sheet), "famille-" + count);
}

Rules yacht() {
  return Rules({.name = "Yacht",
                .boxes = {{"chance", {}, 0, PaidDice::All},
                          {"carre", anyOf({"aaaa"}), 0, PaidDice::All},
                          {"full", anyOf({"aaabb", "aaaaa"}), 0, PaidDice::All},
                          {"petite", anyOf({"1234", "2345", "3456"}), 15},
                          {"grande", anyOf({"12345", "23456"}), 30},
                          {"yams", anyOf({"aaaaa"}), 50}},
                .bonus = Bonus{.at = 63, .points = 35}},
               "yacht");
}

// Yahtzee's card three times over, without its joker.
Rules triple() {
  Definition sheet = firstPreset("yahtzee")->definition();
  sheet.name = "Triple";
  for (BoxDefinition& box : sheet.boxes) box.label.clear();
  sheet.joker.reset();
  sheet.columns = {{ColumnKind::Free, 1}, {ColumnKind::Free, 2}, {ColumnKind::Free, 3}};
  return Rules(std::move(sheet), "triple");
}

bool describesBox(const BoxDefinition& given, const BoxDefinition& known) {
  return given.id == known.id && given.points == known.points && given.dice == known.dice &&
         (given.label.empty() || given.label == known.label) &&
         std::is_permutation(given.needs.begin(), given.needs.end(), known.needs.begin(),
                             known.needs.end());
}

bool describesPreset(const Definition& given, const Definition& known) {
  return (given.name.empty() || folded(given.name) == folded(known.name)) &&
         std::equal(given.boxes.begin(), given.boxes.end(), known.boxes.begin(), known.boxes.end(),
                    describesBox) &&
         given.spread == known.spread && given.bonus == known.bonus && given.joker == known.joker &&
         given.columns == known.columns;
}

}  // namespace

std::span<const Rules> presets() {
  static const std::vector<Rules> all = [] {
    std::vector<Rules> list(firstPresets().begin(), firstPresets().end());
    for (const int columnCount : {1, 3, 4, 5}) list.push_back(famille(columnCount));
    list.push_back(yacht());
    list.push_back(triple());
    return list;
  }();
  return all;
}

const Rules* preset(std::string_view id) {
  for (const Rules& rules : presets()) {
    if (rules.id() == id) return &rules;
  }
  return nullptr;
}

Rules rulesFrom(Definition definition) {
  for (const Rules& rules : presets()) {
    if (describesPreset(definition, rules.definition())) return rules;
  }
  return Rules(std::move(definition));
}

std::vector<Pattern> anyOf(std::initializer_list<std::string_view> texts) {
  std::vector<Pattern> patterns;
  for (const std::string_view text : texts) patterns.push_back(Pattern::parse(text).value());
  return patterns;
}

}  // namespace yams
