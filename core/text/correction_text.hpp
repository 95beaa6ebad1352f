// What a corrected record changes and what it cannot, a sentence each.
#pragma once

#include <string>
#include <vector>

#include "core/record/correction.hpp"
#include "core/text/phrase.hpp"

namespace yams::text {

// A seed that was left out comes first.
std::vector<std::string> changesOf(Language language, const record::Report& original,
                                   const record::Correction& correction);

std::vector<std::string> remainingErrorsOf(Language language, const record::Correction& correction);

// What a spreadsheet of this record changes.
std::vector<std::string> spreadsheetChangesOf(Language language, const record::Report& original);

}  // namespace yams::text
