// A review as `yams review --json` prints it and the page shows it. The types that the comments
// name are in wasm/types/review.d.ts.
#pragma once

#include "core/analysis/review.hpp"
#include "core/base/json.hpp"
#include "core/record/check.hpp"
#include "core/text/review_text.hpp"

namespace yams::view {

// Judged
Json decisionView(text::Language language, const Rules& rules, const solver::Decision& decision);

// {code, message}[]
Json notesView(std::span<const text::Note> notes);

enum class Chart { With, Without };

// Review. The report must hold a record under the worth's rules.
Json reviewView(text::Language language, const solver::Worth& worth, const record::Report& report,
                Chart chart = Chart::With);

}  // namespace yams::view
