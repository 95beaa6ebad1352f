#include "core/analysis/theme.hpp"

#include <algorithm>

namespace yams::solver {
namespace {

constexpr int kShortestRun = 3;

bool areAllDifferent(const Dice& dice) {
  return std::all_of(dice.begin(), dice.end(), [&](Face face) { return dice.count(face) == 1; });
}

bool isStraightBox(const Rules& rules, Box box) {
  const std::vector<Pattern>& needs = rules[box].needs;
  return std::any_of(needs.begin(), needs.end(), [](const Pattern& pattern) {
    return pattern.faces().size() >= kShortestRun && areAllDifferent(pattern.faces());
  });
}

bool hasOpenStraight(const Rules& rules, const Sheet& sheet) {
  for (int column = 0; column < rules.columnCount(); ++column) {
    for (const Box box : sheet.card(column).open) {
      if (isStraightBox(rules, box)) return true;
    }
  }
  return false;
}

bool servesBonus(const Rules& rules, const Sheet& sheet, Cell cell) {
  const CardState& card = sheet.card(cell.column);
  return isUpper(cell.box) && card.open.contains(cell.box) && isBonusAtStake(rules, card);
}

Theme themeOfKeep(const Rules& rules, const Sheet& sheet, const Dice& kept) {
  if (kept.size() >= kShortestRun && areAllDifferent(kept) && hasOpenStraight(rules, sheet)) {
    return Theme::Straights;
  }
  const bool areAlike = !kept.empty() && kept.count(kept[0]) == kept.size();
  for (int column = 0; areAlike && column < rules.columnCount(); ++column) {
    if (servesBonus(rules, sheet, {upperBox(kept[0]), column})) return Theme::Bonus;
  }
  return Theme::Sets;
}

Theme themeOfAction(const Rules& rules, const Position& position, const Action& action) {
  if (const auto* keep = std::get_if<Keep>(&action)) {
    return themeOfKeep(rules, position.sheet, keep->dice);
  }
  const std::optional<Ending> ending = endingOf(rules, position, action);
  if (ending && !ending->makesPoints()) return Theme::Strikes;
  const Cell cell = ending ? ending->cell : std::get<CallBox>(action).cell;
  if (isStraightBox(rules, cell.box)) return Theme::Straights;
  return servesBonus(rules, position.sheet, cell) ? Theme::Bonus : Theme::Sets;
}

}  // namespace

std::string_view idOf(Theme theme) {
  constexpr std::array kThemeIds{"endings", "strikes", "straights", "bonus", "sets"};
  return kThemeIds[static_cast<int>(theme)];
}

std::optional<Theme> themeWithId(std::string_view id) {
  for (const Theme theme : kThemes) {
    if (idOf(theme) == id) return theme;
  }
  return std::nullopt;
}

Theme themeOf(const Rules& rules, const Decision& decision) {
  if (decision.position.sheet.openCount() <= kEndingRounds) return Theme::Endings;
  return std::min(themeOfAction(rules, decision.position, decision.played),
                  themeOfAction(rules, decision.position, decision.best));
}

bool hasTheme(const Rules& rules, Theme theme) {
  if (theme == Theme::Straights) return hasOpenStraight(rules, emptySheet(rules));
  return theme != Theme::Bonus || isBonusAtStake(rules, rules.emptyCard());
}

}  // namespace yams::solver
