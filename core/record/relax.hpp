// What people and editors put in and around JSON: a Markdown fence, comments, trailing commas,
// curly quotes and the no-break spaces of a text copied from a page.
#pragma once

#include <string>
#include <string_view>

#include "core/record/findings.hpp"

namespace yams::record {

// The text with those overwritten by spaces, so that every other byte keeps its offset.
std::string relaxed(std::string text, Findings& findings);

// The offset of the quote that closes the string opened at `quote`, or past the text where none
// does. A line's end closes a string too, so that one stray quote spoils one line.
std::size_t endOfString(std::string_view text, std::size_t quote);

}  // namespace yams::record
