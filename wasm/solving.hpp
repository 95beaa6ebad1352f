// What the calls that need the solver share.
#pragma once

#include <functional>

#include "core/analysis/situation.hpp"
#include "core/analysis/standings.hpp"
#include "core/bots/engine.hpp"
#include "wasm/calls.hpp"

namespace yams::wasm {

// The module's one engine.
solver::Engine& engine();

// Like readSource, but it also takes a file of ours, such as an export, that holds just one game.
record::Report readOnlyGame(text::Language language, const Json& source);

// Visits each game of a request's `records`, with the name that statistics give it.
void forEachRecord(const Request& request,
                   const std::function<void(const std::string&, const record::Report&)>& visit);

// Its `merges`.
std::vector<solver::NameMerge> mergesIn(const Request& request);

// A 64-bit number in decimal.
std::uint64_t entropyIn(const Json& text);

Cell readCell(text::Language language, const Rules& rules, const std::string& key);

// A Move of types/bot.d.ts. It is turned down unless the position allows it.
solver::Action readAction(text::Language language, const Rules& rules,
                          const solver::Position& position, const Json& move);

// A Moment of types/situation.d.ts.
solver::Situation readSituation(text::Language language, const Json& moment);

struct AskedPosition {
  Rules rules;
  solver::Position position;
  std::optional<Scoreboard> board = std::nullopt;  // Where the request tells of the rivals.
};

// From a request that is a Position, holds one as `position`, or is a Moment. An impossible
// position is turned down.
AskedPosition readAskedPosition(const Request& request);

}  // namespace yams::wasm
