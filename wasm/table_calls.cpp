// A client of a table. The page keeps what it has been shown, and talks to the server.
#include <array>
#include <string>

#include <nlohmann/json.hpp>

#include "core/play/read_move.hpp"
#include "core/text/move_text.hpp"
#include "core/text/table_text.hpp"
#include "core/view/match_view.hpp"
#include "wasm/calls.hpp"

namespace yams::wasm {
namespace {

play::Witness witnessOf(const Json& given) {
  play::Witness witness{given.at("commitment"), given.at("nonce")};
  if (const Json& player = given.at("player"); !player.is_null())
    witness.seat = player.get<int>() - 1;
  for (const Json& text : given.at("records")) witness.records.push_back(text);
  return witness;
}

Json seeTable(const Request& request) {
  const Json& given = request.arguments;
  play::Witness witness = witnessOf(given.at("witness"));
  const auto seen = see(witness, given.at("commitment").get<std::string>(), given.at("record"));
  Json reply;
  if (!seen) {
    reply["foul"] = text::describe(request.language, seen.error());
    return reply;
  }
  Json& step = reply["step"] = view::stepView(request.language, play::LiveGame(seen->match));
  step["said"] = text::narrateLatest(request.language, seen->match.setup(), seen->changes);
  for (const std::string& text : witness.records) reply["records"].push_back(text);
  const std::optional<Seat> host = play::hostOf(seen->match.game());
  reply["host"] = host ? Json(*host + 1) : Json();
  return reply;
}

Json tableLine(const Request& request) {
  const Rules rules = readSource(request.language, request.arguments).record->setup.rules;
  const auto move = play::moveFromJson(rules, request.arguments.at("move"));
  if (!move) throw Rejection(text::describe(request.language, move.error()));
  const auto line = lineOf(rules, *move);
  if (!line)
    throw Rejection(text::describe(request.language, play::Refused{play::MoveError::NotAtATable}));
  Json reply;
  reply["line"] = *line;
  return reply;
}

constexpr std::array kTableCalls{Call{"seeTable", seeTable}, Call{"tableLine", tableLine}};

}  // namespace

std::span<const Call> tableCalls() { return kTableCalls; }

}  // namespace yams::wasm
