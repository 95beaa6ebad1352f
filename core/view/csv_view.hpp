// A game as a spreadsheet: one row a turn.
#pragma once

#include <string>

#include "core/record/check.hpp"
#include "core/text/phrase.hpp"

namespace yams::view {

// UTF-8 with a byte order mark, which Excel needs to see accents, and the separator that a
// spreadsheet in this language expects. The report must hold a record.
std::string csvView(text::Language language, const record::Report& report);

}  // namespace yams::view
