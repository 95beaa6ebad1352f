// What the calls that need the solver share.
#pragma once

#include "core/bots/engine.hpp"
#include "wasm/calls.hpp"

namespace yams::wasm {

// The module's one engine.
solver::Engine& engine();

// Like readSource, but it also takes a file of ours, such as an export, that holds just one game.
record::Report readOnlyGame(text::Language language, const Json& source);

struct AskedPosition {
  Rules rules;
  solver::Position position;
};

// From a request that is a Position, holds one as `position`, or is a RecordSource with a turn
// under way. An impossible position is turned down.
AskedPosition readAskedPosition(const Request& request);

}  // namespace yams::wasm
