#include "core/view/advice_view.hpp"

#include <nlohmann/json.hpp>

#include "core/analysis/grade.hpp"
#include "core/analysis/held_scores.hpp"
#include "core/record/rules_writer.hpp"
#include "core/rules/box_names.hpp"
#include "core/text/advice_text.hpp"
#include "core/text/review_text.hpp"
#include "core/view/game_view.hpp"

namespace yams::view {

Json rulesArgument(const Rules& rules) {
  return rules.id().empty() ? record::rulesJson(rules) : Json(rules.id());
}

Json positionView(const Rules& rules, const solver::Position& position) {
  const solver::Sheet& sheet = position.sheet;
  Json view;
  view["rules"] = rulesArgument(rules);
  bool mindsDry = false;
  for (const Cell cell : rules.cells()) {
    if (!sheet.card(cell.column).open.contains(cell.box)) continue;
    view["open"].push_back(keyOf(rules, cell));
    mindsDry = mindsDry || rules.columns()[cell.column].kind == ColumnKind::Dry;
  }
  view["upper"] = sheet.card().upper;
  for (int column = 0; column < rules.columnCount() && rules.columnCount() > 1; ++column) {
    view["uppers"].push_back(sheet.card(column).upper);
  }
  for (const Cell cell : heldCells(rules, sheet)) {
    view["held"][keyOf(rules, cell)] = heldIn(rules, sheet, cell);
  }
  view["extraArmed"] = sheet.card().extraArmed;
  view["dice"] = diceView(position.dice);
  view["rerolls"] = position.rerolls;
  if (position.dry && mindsDry) view["dry"] = true;
  if (position.called) view["called"] = keyOf(rules, *position.called);
  return view;
}

Json moveView(text::Language language, const Rules& rules, const solver::Position& position,
              const solver::Action& action) {
  Json view;
  const auto* keep = std::get_if<solver::Keep>(&action);
  if (keep != nullptr) {
    view["keep"] = diceView(keep->dice);
  } else if (const auto* strike = std::get_if<solver::Strike>(&action)) {
    view["strike"] = keyOf(rules, strike->cell);
  } else if (const auto* call = std::get_if<solver::CallBox>(&action)) {
    view["call"] = keyOf(rules, call->cell);
  } else {
    view["box"] = keyOf(rules, std::get<solver::Score>(action).cell);
  }
  view["kept"] = keptView(position.dice, keep != nullptr ? keep->dice : position.dice);
  view["label"] = text::labelOf(language, rules, position, action);
  return view;
}

Json adviceView(text::Language language, const solver::Worth& worth,
                const solver::Position& position) {
  Json advice;
  for (const solver::Option& option : solver::advise(worth, position)) {
    Json view = moveView(language, worth.rules(), position, option.action);
    view["action"] = text::idOf(worth.rules(), option.action);
    view["expected"] = option.expected;
    view["cost"] = option.cost;
    view["grade"] = idOf(solver::gradeBeyond(worth.error(), option.cost));
    view["costLabel"] = text::costOf(language, option.cost, worth.isExact());
    advice["options"].push_back(std::move(view));
  }
  advice["exact"] = worth.isExact();
  return advice;
}

}  // namespace yams::view
