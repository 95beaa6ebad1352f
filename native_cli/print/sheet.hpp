// Rule sets, explained at a terminal.
#pragma once

#include <string>

#include "core/rules/rules.hpp"
#include "core/text/language.hpp"

namespace yams::cli {

// What each box needs and pays, with an example; then the bonus, the spread and the columns.
std::string sheetText(text::Language language, const Rules& rules, int width);

// Each preset's id, and what sets it apart.
std::string presetsText(text::Language language, int width);

}  // namespace yams::cli
