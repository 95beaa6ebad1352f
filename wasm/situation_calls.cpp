// Setting up a situation, and playing on from it.
#include <array>
#include <string>
#include <utility>
#include <vector>

#include <nlohmann/json.hpp>

#include "core/analysis/situation_code.hpp"
#include "core/analysis/winning.hpp"
#include "core/play/read_move.hpp"
#include "core/text/move_text.hpp"
#include "core/text/situation_text.hpp"
#include "core/view/review_view.hpp"
#include "core/view/situation_view.hpp"
#include "wasm/solving.hpp"

namespace yams::wasm {
namespace {

std::optional<solver::Filling> fillingIn(const Json& holds) {
  if (holds.is_null()) return std::nullopt;
  if (holds == "struck") return solver::Filling{.mark = Mark::Struck};
  return solver::Filling{.score = holds};
}

void changeRoll(text::Language language, const Rules& rules, const Json& change,
                solver::Position& position) {
  if (change.contains("dice")) {
    const auto dice = play::diceFromJson(change["dice"]);
    if (!dice) throw Rejection(text::describe(language, dice.error()));
    position.dice = *dice;
  }
  if (change.contains("rerolls")) position.trusted = false;
  position.rerolls = change.value("rerolls", position.rerolls);
  position.dry = change.value("dry", position.dry);
  if (!change.contains("called")) return;
  position.called.reset();
  if (!change["called"].is_null()) position.called = readCell(language, rules, change["called"]);
}

// For a Change of types/situation.d.ts.
solver::Situation changed(text::Language language, const solver::Situation& situation,
                          const Json& change) {
  const Rules& rules = situation.rules();
  std::vector<ScoreCard> cards(situation.board.cards().begin(), situation.board.cards().end());
  Seat own = situation.board.seat();
  solver::Position position = situation.position;
  changeRoll(language, rules, change, position);
  if (change.contains("cell")) {
    ScoreCard& card = cards.at(change.at("player").get<int>() - 1);
    const Cell cell = readCell(language, rules, change["cell"]);
    const auto filled = withFilling(card, cell, fillingIn(change.at("holds")));
    if (!filled) throw Rejection(text::kNoSuchScore(language));
    card = *filled;
    if (solver::sheetOf(cards[own]).isFull()) throw Rejection(text::kNeedsOpenBox(language));
  }
  if (change.contains("rival")) {
    cards.assign(change["rival"].get<bool>() ? 2 : 1, ScoreCard(cards[own]));
    own = 0;
  }
  auto checked = solver::situationFrom(rules, codeOf(withCards(std::move(cards), own, position)));
  if (!checked) throw Rejection(text::kBadSituation(language));
  return *std::move(checked);
}

Json situationCall(const Request& request) {
  const Json& given = request.arguments;
  solver::Situation situation = readSituation(request.language, given);
  if (given.contains("change")) situation = changed(request.language, situation, given["change"]);
  const int player = given.value("player", situation.board.seat() + 1);
  if (player < 1 || player > situation.board.playerCount()) {
    throw Rejection(text::kBadSituation(request.language));
  }
  return view::situationView(request.language, situation, player - 1);
}

Json playOn(const Request& request) {
  const text::Language language = request.language;
  const AskedPosition asked = readAskedPosition(request);
  const Scoreboard& board = asked.board.value();
  const solver::Action move =
      readAction(language, asked.rules, asked.position, request.arguments.at("move"));
  const solver::WinModel& model = engine().bots(asked.rules).winModel();
  const Seed seed = entropyIn(request.arguments.at("entropy"));
  const std::vector<Player> players = text::playersOf(language, board.playerCount(), board.seat());

  Json reply;
  reply["judged"] =
      view::decisionView(language, model.worth(), judgeToWin(model, board, asked.position, move));
  solver::Situation next = solver::after({board, asked.position}, move, seed);
  reply["said"] = Json::array();
  for (const solver::EndedTurn& turn : playRivals(model, next, board.seat(), seed)) {
    reply["said"].push_back(text::narrate(language, asked.rules, players[turn.seat].name, turn));
  }
  reply["situation"] = codeOf(next);
  return reply;
}

constexpr std::array kSituationCalls{Call{"situation", situationCall}, Call{"playOn", playOn}};

}  // namespace

std::span<const Call> situationCalls() { return kSituationCalls; }

}  // namespace yams::wasm
