#include "wasm/solving.hpp"

#include <string>

#include <nlohmann/json.hpp>

#include "core/analysis/held_scores.hpp"
#include "core/play/read_move.hpp"
#include "core/record/contents.hpp"
#include "core/rules/box_names.hpp"
#include "core/text/advice_text.hpp"
#include "core/text/game_text.hpp"
#include "core/text/move_text.hpp"
#include "core/text/report_text.hpp"
#include "wasm/javascript.hpp"
#include "wasm/rules_calls.hpp"

namespace yams::wasm {
namespace {

Cell readCell(text::Language language, const Rules& rules, const std::string& key) {
  for (const Cell cell : rules.cells()) {
    if (keyOf(rules, cell) == key) return cell;
  }
  throw Rejection(text::notOnCard(language, rules, key));
}

solver::Sheet readSheet(text::Language language, const Rules& rules, const Json& given) {
  solver::Sheet sheet(CardState{{}, given.at("upper"), given.at("extraArmed")});
  for (const Json& key : given.at("open")) {
    const Cell cell = readCell(language, rules, key.get_ref<const std::string&>());
    sheet.card(cell.column).open = sheet.card(cell.column).open.with(cell.box);
  }
  for (int column = 1; column < rules.columnCount(); ++column) {
    sheet.card(column).upper = given.at("uppers").at(column);
  }
  if (!given.contains("held")) return sheet;
  for (const auto& held : given["held"].items()) {
    if (hold(rules, sheet, readCell(language, rules, held.key()), held.value())) continue;
    throw Rejection(text::kNotHeld(language, held.key() + '=' + toLine(held.value())));
  }
  return sheet;
}

AskedPosition readPosition(text::Language language, const Json& given) {
  const Rules rules = rulesGiven(language, given.at("rules"));
  const auto dice = play::diceFromJson(given.at("dice"));
  if (!dice) throw Rejection(text::describe(language, dice.error()));
  solver::Position position{.sheet = readSheet(language, rules, given),
                            .dice = *dice,
                            .rerolls = given.at("rerolls"),
                            .dry = given.contains("dry") && given["dry"].get<bool>()};
  if (given.contains("called")) {
    position.called = readCell(language, rules, given["called"].get_ref<const std::string&>());
  }
  if (const auto impossible = solver::whyImpossible(rules, position)) {
    throw Rejection(text::describe(language, rules, position, *impossible));
  }
  return {rules, position};
}

AskedPosition readPendingTurn(text::Language language, const Json& source) {
  const Match match = record::replay(readOnlyGame(language, source));
  const auto position = solver::positionOf(match.game());
  if (!position) throw Rejection(std::string(text::describe(language, position.error())));
  return {match.game().rules(), *position};
}

}  // namespace

solver::Engine& engine() {
  static solver::Engine shared;
  return shared;
}

record::Report readOnlyGame(text::Language language, const Json& source) {
  const record::Contents file = record::readContents(bytesOf(source), fromBase64);
  if (file.games.size() != 1 || file.problem) return readSource(language, source);
  record::Report report = record::check(file.games.front());
  if (!report.record) throw Rejection(text::firstError(language, report));
  return report;
}

AskedPosition readAskedPosition(const Request& request) {
  const Json& given = request.arguments;
  if (given.contains("position")) return readPosition(request.language, given.at("position"));
  return (given.contains("open") ? readPosition : readPendingTurn)(request.language, given);
}

}  // namespace yams::wasm
