// Statistics, in words.
#pragma once

#include <string>
#include <string_view>

#include "core/analysis/statistics.hpp"
#include "core/record/report.hpp"
#include "core/text/review_text.hpp"

namespace yams::text {

// "improving", the same in every language.
std::string_view idOf(solver::Trend::Direction direction);

// "improving", "en progrès".
std::string_view labelOf(Language language, solver::Trend::Direction direction);

// Why a record that cannot be replayed to its end does not count.
Note whySkipped(Language language, const record::Report& report);

Note lastDiceOnlyIn(Language language, int games);
Note recomputedIn(Language language, int games);
Note mixedRules(Language language);

}  // namespace yams::text
