// A report, as lines of text for standard output.
#pragma once

#include <string>

#include "core/record/check.hpp"
#include "core/text/phrase.hpp"

namespace yams::cli {

// "game.json: valid. Basile wins with 255 points.", the totals, the causes, then each finding.
std::string reportText(text::Language language, std::string_view file,
                       const record::Report& report);

}  // namespace yams::cli
