// Statistics over record files, as `yams stats` prints them and the page shows them.
#pragma once

#include "core/analysis/record_statistics.hpp"
#include "core/base/json.hpp"
#include "core/text/phrase.hpp"

namespace yams::view {

// The type Stats of wasm/types/stats.d.ts.
Json statsView(text::Language language, const solver::RecordStatistics& stats);

// The type Standings.
Json standingsView(text::Language language, const solver::RecordStatistics& stats);

}  // namespace yams::view
