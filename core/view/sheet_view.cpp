#include "core/view/sheet_view.hpp"

#include <string>
#include <utility>

#include <nlohmann/json.hpp>

#include "core/record/clean_rules.hpp"
#include "core/record/rules_writer.hpp"
#include "core/rules/example.hpp"
#include "core/rules/presets.hpp"
#include "core/solver/exact_table.hpp"
#include "core/text/game_text.hpp"
#include "core/text/rules_findings.hpp"
#include "core/text/sheet_text.hpp"
#include "core/text/usual_boxes.hpp"

namespace yams::view {
namespace {

using text::Language;

Json sentenceOrNull(const std::string& sentence) {
  return sentence.empty() ? Json() : Json(sentence);
}

Json boxInWords(Language language, const Rules& rules, Box box) {
  Json view;
  view["id"] = rules[box].id;
  view["label"] = text::labelOf(language, rules, box);
  view["upper"] = isUpper(box);
  view["needs"] = text::needsOf(language, rules, box);
  view["pays"] = text::paysOf(language, rules, box);
  view["paysShort"] = text::shortPaysOf(language, rules, box);
  const Dice dice = exampleOf(rules, box);
  for (const Face face : dice) view["example"]["dice"].push_back(face);
  view["example"]["score"] = rules.score(box, dice);
  return view;
}

Json columnInWords(Language language, const ColumnDefinition& column) {
  Json view;
  view["kind"] = idOf(column.kind);
  view["times"] = column.times;
  view["label"] = text::headingOf(language, column);
  view["takes"] = text::explanationOf(language, column);
  return view;
}

Json sheetLabels(Language language, const Rules& rules) {
  const bool hasLine = rules.spread() == Spread::Difference || rules.spread() == Spread::TimesAces;
  Json view;
  view["subtotal"] = text::kSubtotal.in(language);
  view["bonus"] = text::kBonus.in(language);
  view["spread"] = hasLine ? Json(text::kSpread.in(language)) : Json();
  view["extra"] = text::kExtra.in(language);
  view["total"] = text::kTotal.in(language);
  return view;
}

Json rulesFindingView(Language language, const record::Finding& finding) {
  Json view;
  view["level"] = isError(finding.code) ? "error" : "warning";
  view["code"] = idOf(finding.code);
  view["path"] = finding.path;
  view["message"] = text::placedReasonOf(language, finding);
  view["reason"] = text::reasonOf(language, finding);
  if (finding.position) {
    view["line"] = finding.position->line;
    view["column"] = finding.position->column;
    view["before"] = finding.position->before;
    view["after"] = finding.position->after;
  }
  return view;
}

Json usualBoxView(Language language, const Rules& least) {
  const auto boxes = least.boxes().subspan(kFaceCount);
  const Box first = boxes.front();
  std::string label;
  Json view;
  for (const Box box : boxes) {
    label += (label.empty() ? "" : " / ") + text::labelOf(language, least, box);
    view["boxes"].push_back(record::boxJson(least[box]));
  }
  view["label"] = label;
  view["needs"] = text::needsOf(language, least[first].needs);
  view["pays"] = text::paysOf(language, least, first);
  if (least.spread() != Spread::None) view["spread"] = idOf(least.spread());
  return view;
}

Json usualNeedsView(Language language) {
  Json list;
  for (const std::vector<Pattern>& patterns :
       {anyOf({}), anyOf({"aa"}), anyOf({"aabb"}), anyOf({"aaa"}), anyOf({"aaabb"}),
        anyOf({"aaabb", "aaaaa"}), anyOf({"aaaa"}), anyOf({"aaaaa"}),
        anyOf({"1234", "2345", "3456"}), anyOf({"12345", "23456"}), anyOf({"abcde"})}) {
    Json& view = list.emplace_back();
    view["needs"] = Json::array();
    for (const Pattern& pattern : patterns) view["needs"].push_back(pattern.text());
    view["label"] = text::needsOf(language, patterns);
  }
  return list;
}

Json spreadChoicesView(Language language) {
  Json list;
  Definition sheet = preset("famille")->definition();
  for (const Spread spread : {Spread::Difference, Spread::TimesAces, Spread::Ordered}) {
    sheet.spread = spread;
    Json& view = list.emplace_back();
    view["spread"] = idOf(spread);
    view["label"] = text::labelOf(language, spread);
    view["counts"] = text::spreadOf(language, Rules(sheet));
  }
  return list;
}

Json rulesLimitsView() {
  Json view;
  view["boxes"] = kMaxLowerBoxes;
  view["columns"] = kMaxColumns;
  view["patterns"] = kMaxPatterns;
  view["points"] = kMaxPoints;
  view["times"] = kMaxTimes;
  view["bonusAt"] = kMaxBonusAt;
  view["characters"] = record::kLongestRulesText;
  view["bytes"] = record::kMaxRulesBytes;
  return view;
}

Json rulesInBrief(Language language, const Rules& rules) {
  Json view;
  view["id"] = rules.id();
  view["label"] = text::titleOf(language, rules);
  view["summary"] = text::overviewOf(language, rules);
  view["rules"] = record::rulesJson(rules);
  return view;
}

}  // namespace

Json sheetView(Language language, const Rules& rules) {
  Json view = rulesInBrief(language, rules);
  for (const Box box : rules.boxes()) view["boxes"].push_back(boxInWords(language, rules, box));
  for (const ColumnDefinition& column : rules.columns()) {
    view["columns"].push_back(columnInWords(language, column));
  }
  view["bonus"] = sentenceOrNull(text::bonusOf(language, rules));
  view["spread"] = sentenceOrNull(text::spreadOf(language, rules));
  view["joker"] = sentenceOrNull(text::jokerOf(language, rules));
  view["striking"] = sentenceOrNull(text::strikingOf(language, rules));
  view["labels"] = sheetLabels(language, rules);
  view["exact"] = solver::hasExactTable(rules);
  view["rounds"] = rules.roundCount();
  view["text"] = record::writeRules(rules);
  return view;
}

Json rulesReportView(Language language, const record::RulesReport& report) {
  Json view;
  view["sheet"] = report.rules ? sheetView(language, *report.rules) : Json();
  view["findings"] = Json::array();
  for (const record::Finding& finding : report.findings) {
    view["findings"].push_back(rulesFindingView(language, finding));
  }
  return view;
}

Json presetsView(Language language) {
  Json list;
  for (const Rules& rules : presets()) list.push_back(rulesInBrief(language, rules));
  return list;
}

Json rulesPartsView(Language language) {
  Json view;
  view["presets"] = presetsView(language);
  for (Definition& least : text::usualBoxes(language)) {
    view["usualBoxes"].push_back(usualBoxView(language, Rules(std::move(least))));
  }
  view["needs"] = usualNeedsView(language);
  for (const PaidDice dice : {PaidDice::None, PaidDice::Matched, PaidDice::All}) {
    Json& entry = view["paidDice"].emplace_back();
    entry["dice"] = idOf(dice);
    entry["label"] = text::labelOf(language, dice);
  }
  view["spreads"] = spreadChoicesView(language);
  for (const ColumnKind kind : kColumnKinds) {
    view["columns"].push_back(columnInWords(language, {kind}));
  }
  view["limits"] = rulesLimitsView();
  return view;
}

}  // namespace yams::view
