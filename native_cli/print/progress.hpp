// A player's progress, as lines of text.
#pragma once

#include <string>

#include "core/analysis/progress.hpp"
#include "core/text/phrase.hpp"

namespace yams::cli {

// Styled for standard output.
std::string progressText(text::Language language, const std::string& name,
                         const solver::ProgressReport& report, int width);

}  // namespace yams::cli
