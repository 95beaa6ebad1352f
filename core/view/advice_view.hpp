// The solver's advice, for `yams advise --json` and the page. The types that the comments name are
// in wasm/types/solver.d.ts.
#pragma once

#include "core/base/json.hpp"
#include "core/solver/turn_advice.hpp"
#include "core/text/phrase.hpp"

namespace yams::view {

// A preset's id, or else the rules themselves, as a request gives them.
Json rulesArgument(const Rules& rules);

// Position, of wasm/types/review.d.ts.
Json positionView(const Rules& rules, const solver::Position& position);

// PlayedMove.
Json moveView(text::Language language, const Rules& rules, const solver::Position& position,
              const solver::Action& action);

// Advice, for a position that is possible.
Json adviceView(text::Language language, const solver::Worth& worth,
                const solver::Position& position);

}  // namespace yams::view
