// Statistics, in words.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/analysis/record_statistics.hpp"
#include "core/record/check.hpp"
#include "core/text/review_text.hpp"

namespace yams::text {

inline constexpr Phrase kNoSuchPeriod = tr("“{0}” is neither a date, “today” nor “week”.");

// "improving", the same in every language.
std::string_view idOf(solver::Trend::Direction direction);

// "improving", "en progrès".
std::string_view labelOf(Language language, solver::Trend::Direction direction);

// What to call a record, its players and its first error in the statistics.
solver::RecordLabels labelsOf(Language language, std::string file, const record::Report& report);

Note whySkipped(Language language, const solver::SkippedRecord& skipped);

// What to bear in mind, such as games that hold only their last dice.
std::vector<Note> notesOn(Language language, const solver::RecordStatistics& stats);

// The name of each rule set of `byRules`. A number tells apart those of one name.
std::vector<std::string> groupTitlesOf(Language language, const solver::RecordStatistics& stats);

}  // namespace yams::text
