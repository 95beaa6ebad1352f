#include "core/text/advice_text.hpp"

#include <algorithm>

#include "core/solver/upper_states.hpp"
#include "core/text/game_text.hpp"
#include "core/text/sheet_text.hpp"

namespace yams::text {
namespace {

constexpr Phrase kKeep = tr("Keep {0}");
constexpr Phrase kRollAll = tr("Roll all five");
constexpr Phrase kScore = tr("Score {0}");
constexpr Phrase kStrike = tr("Strike {0}");
constexpr Phrase kCallAction = tr("Call {0}");
constexpr Phrase kBest = tr("best");

constexpr Phrase kNoOpenBox = tr("No box is open, so the game is over.");
constexpr Phrase kNotOnCard = tr("The {0} rules have no box {1}.");
constexpr Phrase kRerolls = tr("A turn has 0, 1 or 2 rerolls left, not {0}.");
constexpr Phrase kNoUpperYet = tr("No upper box is filled, so the upper subtotal is 0, not {0}.");
constexpr Phrase kUpperCannotOccur = tr("The filled upper boxes ({1}) cannot add up to {0}.");
constexpr Phrase kOfColumn = tr("Column {0}: {1}");
constexpr Phrase kNoExtra = tr("The {0} rules pay no extra for five alike.");
constexpr Phrase kExtraTooSoon = tr("The {0} box is still open, so five alike earns no extra yet.");

std::string describeUpper(Language language, const Rules& rules, const solver::Sheet& sheet) {
  int column = 0;
  while (solver::canOccur(rules, sheet.card(column).open, sheet.card(column).upper)) ++column;
  const CardState& card = sheet.card(column);
  std::vector<std::string> filled;
  for (const Box box : rules.boxSet().upper()) {
    if (!card.open.contains(box)) filled.push_back(labelOf(language, rules, box));
  }
  const std::string reason =
      filled.empty() ? kNoUpperYet(language, card.upper)
                     : kUpperCannotOccur(language, card.upper, listOf(language, filled));
  return rules.columnCount() == 1 ? reason : kOfColumn(language, column + 1, reason);
}

}  // namespace

std::string idOf(const Rules& rules, const solver::Action& action) {
  if (const auto* keep = std::get_if<solver::Keep>(&action)) {
    return "keep " + (keep->dice.empty() ? "-" : keep->dice.sorted().toString());
  }
  if (const auto* strike = std::get_if<solver::Strike>(&action)) {
    return "strike " + keyOf(rules, strike->cell);
  }
  if (const auto* call = std::get_if<solver::CallBox>(&action)) {
    return "call " + keyOf(rules, call->cell);
  }
  return "score " + keyOf(rules, std::get<solver::Score>(action).cell);
}

std::string labelOf(Language language, const Rules& rules, const solver::Action& action) {
  if (const auto* keep = std::get_if<solver::Keep>(&action)) {
    if (keep->dice.empty()) return kRollAll(language);
    return kKeep(language, keep->dice.sorted().toString(" "));
  }
  if (const auto* strike = std::get_if<solver::Strike>(&action)) {
    return kStrike(language, labelOf(language, rules, strike->cell));
  }
  if (const auto* call = std::get_if<solver::CallBox>(&action)) {
    return kCallAction(language, labelOf(language, rules, call->cell));
  }
  return kScore(language, labelOf(language, rules, std::get<solver::Score>(action).cell));
}

std::string notOnCard(Language language, const Rules& rules, std::string_view id) {
  return kNotOnCard(language, titleOf(language, rules), labelOfId(language, id));
}

std::string figureOf(Language language, double points, bool exact) {
  return exact ? decimal(language, points, 2) : "≈ " + decimal(language, points, 1);
}

std::string costOf(Language language, double cost, bool exact) {
  // A real cost, however small, does not read as none.
  return cost == 0 ? kBest(language)
                   : figureOf(language, -std::max(cost, exact ? 0.01 : 0.1), exact);
}

std::string describe(Language language, const Rules& rules, const solver::Position& position,
                     solver::Impossible impossible) {
  using solver::Impossible;
  switch (impossible) {
    case Impossible::NoOpenBox: return kNoOpenBox(language);
    case Impossible::BoxNotOnCard: return std::string(describe(language, Refusal::BoxNotOnCard));
    case Impossible::NotFiveDice: return std::string(describe(language, Refusal::NotFiveDice));
    case Impossible::RerollsOutOfRange: return kRerolls(language, position.rerolls);
    case Impossible::UpperCannotOccur: return describeUpper(language, rules, position.sheet);
    case Impossible::RulesHaveNoExtra: return kNoExtra(language, titleOf(language, rules));
    case Impossible::ExtraBeforeItsBox:
      return kExtraTooSoon(language, labelOf(language, rules, rules.yamsBox()));
  }
  return {};
}

}  // namespace yams::text
