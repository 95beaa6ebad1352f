#include "native_cli/solving/described_sheet.hpp"

#include <algorithm>
#include <sstream>
#include <string>
#include <vector>

#include "core/analysis/held_scores.hpp"
#include "core/base/parse.hpp"
#include "core/base/unicode.hpp"
#include "core/play/move_parts.hpp"
#include "core/rules/box_names.hpp"
#include "core/text/advice_text.hpp"
#include "core/text/game_text.hpp"
#include "core/text/move_text.hpp"
#include "core/text/sheet_text.hpp"

namespace yams::cli {
namespace {

constexpr text::Phrase kNotABoxOf = text::tr("\"{0}\" is not a box of {1}. Its boxes are {2}.");
constexpr text::Phrase kListedTwice = text::tr("{0} is listed twice.");
constexpr text::Phrase kSubtotalEach =
    text::tr("Give {0} whole numbers, one for each column, with commas between.");
constexpr text::Phrase kHeldNeeded =
    text::tr("The best move depends on what {0} holds. Give it, such as --held {0}={1}.");

std::vector<std::string> itemsOf(const Call& call, const Option& option) {
  std::vector<std::string> items;
  std::istringstream list(call.text(option).value_or(""));
  for (std::string item; std::getline(list, item, ',');) {
    if (!trimmed(item).empty()) items.emplace_back(trimmed(item));
  }
  return items;
}

std::string boxIds(text::Language language, const Rules& rules) {
  std::vector<std::string> ids;
  for (const Box box : rules.boxes()) ids.emplace_back(idOf(rules, box));
  return text::listOf(language, ids);
}

solver::Sheet sheetWithOpenCells(const Call& call, const Rules& rules) {
  if (!call.has(kOpenCells)) return solver::emptySheet(rules);
  solver::Sheet sheet;
  for (const std::string& name : itemsOf(call, kOpenCells)) {
    for (const Cell cell : cellsNamed(call, kOpenCells, rules, name)) {
      BoxSet& open = sheet.card(cell.column).open;
      if (open.contains(cell.box)) {
        call.reject(kOpenCells, kListedTwice(call.language(), keyOf(rules, cell)));
      }
      open = open.with(cell.box);
    }
  }
  return sheet;
}

void readSubtotals(const Call& call, const Rules& rules, solver::Sheet& sheet) {
  if (!call.has(kUpperSubtotals)) return;
  if (rules.columnCount() == 1) {
    sheet.card().upper = call.integer(kUpperSubtotals, 0, kMaxBonusAt).value_or(0);
    return;
  }
  const std::vector<std::string> items = itemsOf(call, kUpperSubtotals);
  for (int column = 0; column < rules.columnCount(); ++column) {
    const bool given = std::ssize(items) == rules.columnCount();
    const auto subtotal = given ? parseInteger<int>(items[column]) : std::nullopt;
    if (!subtotal)
      call.reject(kUpperSubtotals, kSubtotalEach(call.language(), rules.columnCount()));
    sheet.card(column).upper = *subtotal;
  }
}

void readHeldScores(const Call& call, const Rules& rules, solver::Sheet& sheet) {
  std::vector<Cell> missing = solver::heldCells(rules, sheet);
  for (const std::string& item : itemsOf(call, kHeldScores)) {
    const std::size_t sign = std::min(item.rfind('='), item.size());
    const std::string_view number = std::string_view(item).substr(std::min(sign + 1, item.size()));
    const int score = parseInteger<int>(trimmed(number)).value_or(-1);
    bool taken = false;
    for (const Cell cell : cellsNamed(call, kHeldScores, rules, item.substr(0, sign))) {
      if (!solver::hold(rules, sheet, cell, score)) continue;
      taken = true;
      std::erase(missing, cell);
    }
    if (!taken) call.reject(kHeldScores, text::kNotHeld(call.language(), printable(item)));
  }
  // A difference adds the same to every action.
  if (missing.empty() || rules.spread() == Spread::Difference) return;
  const Cell cell = missing.front();
  call.reject(kHeldScores,
              kHeldNeeded(call.language(), keyOf(rules, cell), isUpper(cell.box) ? 3 : 18));
}

}  // namespace

std::vector<Cell> cellsNamed(const Call& call, const Option& option, const Rules& rules,
                             std::string_view name) {
  const text::Language language = call.language();
  const auto named = play::cellNamed(rules, name);
  if (!named && named.error().reason == play::Refused{play::MoveError::UnknownColumn}.reason) {
    call.reject(option, text::describe(language, Game(rules, 1), named.error()));
  }
  if (!named) {
    call.reject(option, kNotABoxOf(language, printable(name), text::titleOf(language, rules),
                                   boxIds(language, rules)));
  }
  std::vector<Cell> cells;
  for (int column = 0; column < rules.columnCount(); ++column) {
    if (named->column.value_or(column) == column) cells.emplace_back(named->box, column);
  }
  return cells;
}

solver::Sheet describedSheet(const Call& call, const Rules& rules) {
  solver::Sheet sheet = sheetWithOpenCells(call, rules);
  sheet.card().extraArmed = call.has(kExtraArmed);
  readSubtotals(call, rules, sheet);
  readHeldScores(call, rules, sheet);
  return sheet;
}

}  // namespace yams::cli
