// Statistics over records, as lines of text.
#pragma once

#include <string>

#include "core/analysis/record_statistics.hpp"
#include "core/text/phrase.hpp"

namespace yams::cli {

// Styled for standard output.
std::string statsText(text::Language language, const solver::RecordStatistics& stats, int width);

}  // namespace yams::cli
