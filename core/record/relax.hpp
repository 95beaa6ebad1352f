// What people and editors put in and around JSON: a Markdown fence, comments, trailing commas and
// the no-break spaces of a text copied from a page.
#pragma once

#include <string>

#include "core/record/findings.hpp"

namespace yams::record {

// The text with those overwritten by spaces, so that every other byte keeps its offset.
std::string relaxed(std::string text, Findings& findings);

}  // namespace yams::record
