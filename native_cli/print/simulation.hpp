// The results of a simulation, as lines of text styled for standard output.
#pragma once

#include <span>
#include <string>

#include "core/analysis/simulation.hpp"
#include "core/text/phrase.hpp"

namespace yams::cli {

// `players` are in the simulation's order.
std::string resultsText(text::Language language, std::span<const Player> players,
                        const solver::SimulationResults& results, int width);

// How each player's scores are spread. Players who do not fit in `width` columns go on below.
std::string scoreHistograms(text::Language language, std::span<const Player> players,
                            const solver::SimulationResults& results, int width);

}  // namespace yams::cli
