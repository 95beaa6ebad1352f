// The review of a game, as lines of text.
#pragma once

#include <string>

#include "core/record/check.hpp"
#include "core/solver/worth.hpp"
#include "core/text/phrase.hpp"

namespace yams::cli {

struct ReviewLayout {
  int width = 80;
  bool everyDecision = false;  // Else only the costliest.
};

// Styled for standard output. The report must hold a record under the worth's rules.
std::string reviewText(text::Language language, const solver::Worth& worth,
                       const record::Report& report, ReviewLayout layout);

// The same for a game that was just played.
std::string reviewText(text::Language language, const solver::Worth& worth, const Match& match,
                       ReviewLayout layout);

}  // namespace yams::cli
