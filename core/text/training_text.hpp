// Drills, the daily game and progress, in words.
#pragma once

#include <string>
#include <vector>

#include "core/analysis/daily_result.hpp"
#include "core/analysis/progress.hpp"
#include "core/text/phrase.hpp"

namespace yams::text {

inline constexpr Phrase kNoSuchDrill = tr("These rules give no drill on that theme.");

std::string_view labelOf(Language language, solver::Theme theme);
std::string_view labelOf(Language language, solver::Level level);

// "Solved. It comes back in 3 days.", once the training has recorded the try.
std::string outcomeOf(Language language, const solver::Training& training,
                      const solver::Drill& drill, bool isSolved);

// A few lines to share, which give away no die and no box.
std::string dailyLines(Language language, const Setup& setup, const solver::DailyResult& result,
                       int streak);

// "Regular: 21.3 points lost a game, over the last 10. Strong player starts at 17.0."
std::string standingOf(Language language, const solver::Progress& progress);

// Which games are left out, and whether the figures are estimates.
std::vector<std::string> notesOn(Language language, const solver::ProgressReport& report);

}  // namespace yams::text
