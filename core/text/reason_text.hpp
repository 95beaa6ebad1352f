// Why a move is good, in one sentence.
#pragma once

#include <string>

#include "core/analysis/coaching.hpp"
#include "core/analysis/review.hpp"
#include "core/text/phrase.hpp"

namespace yams::text {

// "56%". Only a certainty reads as 0% or 100%.
std::string percentOf(Language language, double chance, int digits = 0);

// "Large straight (56%) · Chance (44%)": the likeliest `most` cells that take points.
std::string makesOf(Language language, const Rules& rules, const solver::Odds& odds,
                    std::size_t most);

// Why the first option is best: "Keeping 2 3 4 5 scores in Large straight 56% of the time."
std::string reasonOf(Language language, const solver::Worth& worth,
                     const solver::Position& position, const solver::Coaching& coaching);

// What to play to win, where that is another move, and why. Else it is empty.
std::string reasonToWin(Language language, const Rules& rules, const solver::Coaching& coaching);

// That one where there is one, and else the first.
std::string mainReasonOf(Language language, const solver::Worth& worth,
                         const solver::Position& position, const solver::Coaching& coaching);

// Why the advised move is better than the one that was played, or else why that one is good.
std::string reasonOf(Language language, const solver::Worth& worth,
                     const solver::Decision& decision);

}  // namespace yams::text
