// A review as `yams review --json` prints it and the page shows it. The types that the comments
// name are in wasm/types/review.d.ts.
#pragma once

#include "core/analysis/review.hpp"
#include "core/base/json.hpp"
#include "core/bots/bots.hpp"
#include "core/record/check.hpp"
#include "core/text/review_text.hpp"

namespace yams::view {

// Judged
Json decisionView(text::Language language, const solver::Worth& worth,
                  const solver::Decision& decision);

// {code, message}[]
Json notesView(std::span<const text::Note> notes);

// The chances to win and the reasons take far longer than the points.
enum class Depth { Whole, Points };

// Review. The report must hold a record under the bots' rules. With `only`, `players` and
// `costliest` are that player's alone.
Json reviewView(text::Language language, const solver::Bots& bots, const record::Report& report,
                Depth depth = Depth::Whole, std::optional<Seat> only = std::nullopt);

}  // namespace yams::view
