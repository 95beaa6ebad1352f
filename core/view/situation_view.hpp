// A situation as the page draws it. The types that the comments name are in
// wasm/types/situation.d.ts.
#pragma once

#include "core/analysis/situation.hpp"
#include "core/base/json.hpp"
#include "core/text/phrase.hpp"

namespace yams::view {

// Situation, as the player of seat `own` sees it.
Json situationView(text::Language language, const solver::Situation& situation, Seat own);

}  // namespace yams::view
