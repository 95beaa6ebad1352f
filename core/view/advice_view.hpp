// The solver's advice, for `yams advise --json` and the page. The types that the comments name are
// in wasm/types/solver.d.ts.
#pragma once

#include "core/base/json.hpp"
#include "core/bots/win_model.hpp"
#include "core/text/phrase.hpp"

namespace yams::view {

// Position, of wasm/types/review.d.ts.
Json positionView(const Rules& rules, const solver::Position& position);

// PlayedMove.
Json moveView(text::Language language, const Rules& rules, const solver::Position& position,
              const solver::Action& action);

// Advice, for a position that is possible. `board` is null where the rivals are not known.
Json adviceView(text::Language language, const solver::WinModel& model,
                const solver::Position& position, const Scoreboard* board);

}  // namespace yams::view
