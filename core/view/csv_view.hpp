// A game as a spreadsheet: one row a turn.
#pragma once

#include <string>

#include "core/record/check.hpp"
#include "core/text/phrase.hpp"

namespace yams::view {

// The report must hold a record.
std::string csvView(text::Language language, const record::Report& report);

}  // namespace yams::view
