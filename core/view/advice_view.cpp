#include "core/view/advice_view.hpp"

#include <nlohmann/json.hpp>

#include "core/analysis/grade.hpp"
#include "core/analysis/held_scores.hpp"
#include "core/record/rules_writer.hpp"
#include "core/rules/box_names.hpp"
#include "core/text/advice_text.hpp"
#include "core/text/reason_text.hpp"
#include "core/text/review_text.hpp"
#include "core/view/game_view.hpp"

namespace yams::view {
namespace {

constexpr std::size_t kMakesInALabel = 3;

Json optionView(text::Language language, const solver::Worth& worth,
                const solver::Position& position, const solver::CoachedOption& coached) {
  const auto& [option, odds, win] = coached;
  const Rules& rules = worth.rules();
  Json view = moveView(language, rules, position, option.action);
  view["action"] = text::idOf(rules, option.action);
  view["expected"] = option.expected;
  view["cost"] = option.cost;
  view["grade"] = idOf(solver::gradeBeyond(worth.error(), option.cost));
  view["costLabel"] = text::costOf(language, option.cost, worth.isExact());
  view["makes"] = Json::object();
  for (const solver::Odds::Make& make : odds.makes) {
    view["makes"][keyOf(rules, make.cell)] = make.chance;
  }
  view["makesLabel"] = text::makesOf(language, rules, odds, kMakesInALabel);
  if (odds.bonus) view["bonus"] = *odds.bonus;
  if (win) view["win"] = *win;
  return view;
}

}  // namespace

Json positionView(const Rules& rules, const solver::Position& position) {
  const solver::Sheet& sheet = position.sheet;
  Json view;
  view["rules"] = record::idOrJson(rules);
  bool mindsDry = false;
  for (const Cell cell : rules.cells()) {
    if (!sheet.card(cell.column).open.contains(cell.box)) continue;
    view["open"].push_back(keyOf(rules, cell));
    mindsDry = mindsDry || rules.diceTakenIn(cell.column) == ColumnDice::Dry;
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

Json adviceView(text::Language language, const solver::WinModel& model,
                const solver::Position& position, const Scoreboard* board) {
  const solver::Worth& worth = model.worth();
  const solver::Coaching coaching = coachingOf(model, position, board);
  Json advice;
  for (const solver::CoachedOption& option : coaching.options) {
    advice["options"].push_back(optionView(language, worth, position, option));
  }
  advice["exact"] = worth.isExact();
  advice["reason"] = text::reasonOf(language, worth, position, coaching);
  advice["toWin"] = nullptr;
  if (coaching.toWin) {
    advice["toWin"]["option"] = *coaching.toWin;
    advice["toWin"]["reason"] = text::reasonToWin(language, worth.rules(), coaching);
  }
  return advice;
}

}  // namespace yams::view
