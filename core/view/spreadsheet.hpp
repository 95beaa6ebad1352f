// CSV that a spreadsheet opens as it was meant.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/text/phrase.hpp"

namespace yams::view {

// A byte order mark, which Excel needs to see accents.
inline constexpr std::string_view kCsvStart = "\uFEFF";

// An apostrophe keeps a spreadsheet from taking the text for anything else.
std::string textCell(const std::string& text);

// With the separator that a spreadsheet in this language expects.
std::string csvLine(text::Language language, const std::vector<std::string>& row);

}  // namespace yams::view
