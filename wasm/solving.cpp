#include "wasm/solving.hpp"

#include <string>

#include <nlohmann/json.hpp>

#include "core/analysis/held_scores.hpp"
#include "core/analysis/situation_code.hpp"
#include "core/base/parse.hpp"
#include "core/play/read_move.hpp"
#include "core/record/contents.hpp"
#include "core/rules/box_names.hpp"
#include "core/text/advice_text.hpp"
#include "core/text/game_text.hpp"
#include "core/text/move_text.hpp"
#include "core/text/report_text.hpp"
#include "core/text/review_text.hpp"
#include "core/text/situation_text.hpp"
#include "wasm/javascript.hpp"
#include "wasm/rules_calls.hpp"

namespace yams::wasm {
namespace {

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

solver::Situation pendingTurnOf(text::Language language, const Game& game) {
  const auto position = solver::positionOf(game);
  if (!position) throw Rejection(std::string(text::describe(language, position.error())));
  return solver::situationOf(game.board(), *position);
}

solver::Situation pastDecisionOf(text::Language language, const Game& game, const Json& place) {
  for (int turn = 0; turn < game.turnCount(); ++turn) {
    if (place.at("player") != game.seatOf(turn) + 1) continue;
    if (place.at("round") != game.roundOf(turn) + 1) continue;
    const std::vector<solver::PastChoice> choices = solver::choicesIn(game, turn);
    const int choice = place.at("choice");
    if (choice >= 0 && choice < std::ssize(choices)) return choices[choice].situation;
  }
  throw Rejection(text::kNoSuchDecision(language));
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

void forEachRecord(const Request& request,
                   const std::function<void(const std::string&, const record::Report&)>& visit) {
  for (const Json& source : request.arguments.at("records")) {
    const auto& name = source.at("file").get_ref<const std::string&>();
    const record::Contents file = record::readContents(bytesOf(source), fromBase64);
    const bool numbered =
        file.kind != record::FileKind::Record && file.kind != record::FileKind::Page;
    for (std::size_t i = 0; i < file.games.size(); ++i) {
      visit(numbered ? name + '#' + std::to_string(i + 1) : name, record::check(file.games[i]));
    }
    if (file.problem) visit(name, *file.problem);
  }
}

std::vector<solver::NameMerge> mergesIn(const Request& request) {
  std::vector<solver::NameMerge> merges;
  for (const Json& merge : request.arguments.value("merges", Json::array())) {
    merges.push_back({merge.at("from"), merge.at("to")});
  }
  return merges;
}

std::uint64_t entropyIn(const Json& text) {
  const auto entropy = parseInteger<std::uint64_t>(text.get_ref<const std::string&>());
  if (!entropy) throw Rejection("entropy is a 64-bit number in decimal");
  return *entropy;
}

Cell readCell(text::Language language, const Rules& rules, const std::string& key) {
  for (const Cell cell : rules.cells()) {
    if (keyOf(rules, cell) == key) return cell;
  }
  throw Rejection(text::notOnCard(language, rules, key));
}

solver::Action readAction(text::Language language, const Rules& rules,
                          const solver::Position& position, const Json& move) {
  const auto read = play::moveFromJson(rules, move);
  if (!read) throw Rejection(text::describe(language, read.error()));
  const std::optional<solver::Action> action = play::actionOf(*read);
  if (action && allows(engine().worth(rules), position, *action)) return *action;
  throw Rejection(text::kMoveNotAllowed(language));
}

solver::Situation readSituation(text::Language language, const Json& moment) {
  if (moment.contains("rules")) {
    const Rules rules = rulesGiven(language, moment["rules"]);
    if (!moment.contains("situation")) return solver::firstSituation(rules);
    auto situation =
        solver::situationFrom(rules, moment["situation"].get_ref<const std::string&>());
    if (!situation) throw Rejection(text::kBadSituation(language));
    return *std::move(situation);
  }
  const Match match = record::replay(readOnlyGame(language, moment));
  return moment.contains("decision") ? pastDecisionOf(language, match.game(), moment["decision"])
                                     : pendingTurnOf(language, match.game());
}

AskedPosition readAskedPosition(const Request& request) {
  const Json& given = request.arguments;
  if (given.contains("position")) return readPosition(request.language, given.at("position"));
  if (given.contains("open")) return readPosition(request.language, given);
  const solver::Situation situation = readSituation(request.language, given);
  if (situation.board.finished()) {
    throw Rejection(std::string(text::describe(request.language, Refusal::GameOver)));
  }
  return {situation.rules(), situation.position, situation.board};
}

}  // namespace yams::wasm
