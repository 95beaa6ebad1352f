// Statistics over records, as lines of text.
#pragma once

#include <string>

#include "core/view/stats_view.hpp"

namespace yams::cli {

// Styled for standard output.
std::string statsText(const view::RecordStats& stats, int width);

}  // namespace yams::cli
