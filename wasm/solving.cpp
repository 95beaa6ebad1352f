#include "wasm/solving.hpp"

#include <string>

#include <nlohmann/json.hpp>

#include "core/play/read_move.hpp"
#include "core/record/contents.hpp"
#include "core/text/advice_text.hpp"
#include "core/text/game_text.hpp"
#include "core/text/move_text.hpp"
#include "core/text/report_text.hpp"
#include "wasm/javascript.hpp"
#include "wasm/rules_calls.hpp"

namespace yams::wasm {
namespace {

AskedPosition readPosition(text::Language language, const Json& given) {
  const Rules rules = rulesGiven(language, given.at("rules"));
  requireSolvable(language, rules);
  const auto dice = play::diceFromJson(given.at("dice"));
  if (!dice) throw Rejection(text::describe(language, dice.error()));
  solver::Position position{
      .sheet =
          CardState{.open = {}, .upper = given.at("upper"), .extraArmed = given.at("extraArmed")},
      .dice = *dice,
      .rerolls = given.at("rerolls")};
  for (const Json& id : given.at("open")) {
    const auto& name = id.get_ref<const std::string&>();
    const auto box = rules.boxWithId(name);
    if (!box) throw Rejection(text::notOnCard(language, rules, name));
    position.sheet.card().open = position.sheet.card().open.with(*box);
  }
  if (const auto impossible = solver::whyImpossible(rules, position)) {
    throw Rejection(text::describe(language, rules, position, *impossible));
  }
  return {rules, position};
}

AskedPosition readPendingTurn(text::Language language, const Json& source) {
  const Match match = record::replay(readOnlyGame(language, source));
  requireSolvable(language, match.game().rules());
  const auto position = solver::positionOf(match.game());
  if (!position) throw Rejection(std::string(text::describe(language, position.error())));
  return {match.game().rules(), *position};
}

}  // namespace

solver::Engine& engine() {
  static solver::Engine shared;
  return shared;
}

void requireSolvable(text::Language language, const Rules& rules) {
  if (solver::isSolvable(rules)) return;
  throw Rejection(std::string(text::describe(language, Refusal::RulesNotSolved)));
}

const solver::Worth& tableOf(text::Language language, const Rules& rules) {
  requireSolvable(language, rules);
  return engine().table(rules);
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
