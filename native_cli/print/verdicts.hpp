// Many records at a glance, as lines of text.
#pragma once

#include <string>
#include <vector>

#include "core/view/verdicts_view.hpp"

namespace yams::cli {

// A line of headings, then one for each row, none wider than `width`. The folder that all the files
// are in is left out. A row with no cause has the code of its first error.
std::string verdictsTable(text::Language language, const std::vector<view::VerdictRow>& rows,
                          int width);

}  // namespace yams::cli
