#include "core/view/advice_view.hpp"

#include <nlohmann/json.hpp>

#include "core/analysis/grade.hpp"
#include "core/rules/box_names.hpp"
#include "core/text/advice_text.hpp"
#include "core/text/review_text.hpp"
#include "core/view/game_view.hpp"

namespace yams::view {

Json moveView(text::Language language, const Rules& rules, const solver::Position& position,
              const solver::Action& action) {
  Json view;
  const auto* keep = std::get_if<solver::Keep>(&action);
  if (keep != nullptr) {
    view["keep"] = diceView(keep->dice);
  } else if (const auto* strike = std::get_if<solver::Strike>(&action)) {
    view["strike"] = keyOf(rules, strike->cell);
  } else {
    view["box"] = keyOf(rules, std::get<solver::Score>(action).cell);
  }
  view["kept"] = keptView(position.dice, keep != nullptr ? keep->dice : position.dice);
  view["label"] = text::labelOf(language, rules, position, action);
  return view;
}

Json adviceView(text::Language language, const solver::Worth& table,
                const solver::Position& position) {
  Json advice;
  for (const solver::Option& option : solver::advise(table, position)) {
    Json view = moveView(language, table.rules(), position, option.action);
    view["action"] = text::idOf(table.rules(), option.action);
    view["expected"] = option.expected;
    view["cost"] = option.cost;
    view["grade"] = idOf(solver::gradeOf(option.cost));
    view["costLabel"] = text::costOf(language, option);
    advice["options"].push_back(std::move(view));
  }
  return advice;
}

}  // namespace yams::view
