// The review of a game, as lines of text.
#pragma once

#include <optional>
#include <string>

#include "core/bots/bots.hpp"
#include "core/record/check.hpp"
#include "core/text/phrase.hpp"

namespace yams::cli {

struct ReviewLayout {
  int width = 80;
  bool everyDecision = false;  // Else only the summary, which fits a terminal of 24 lines.
  std::optional<Seat> only = std::nullopt;
};

// Styled for standard output. The report must hold a record under the bots' rules.
std::string reviewText(text::Language language, const solver::Bots& bots,
                       const record::Report& report, ReviewLayout layout);

// The same for a game that was just played.
std::string reviewText(text::Language language, const solver::Bots& bots, const Match& match,
                       ReviewLayout layout);

}  // namespace yams::cli
