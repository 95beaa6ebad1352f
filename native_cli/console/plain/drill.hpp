// One puzzle, by lines.
#pragma once

#include <optional>

#include "core/analysis/situation.hpp"
#include "core/text/phrase.hpp"
#include "native_cli/console/dialogue.hpp"

namespace yams::cli {

// Shows the cards and the dice, and asks until a move is allowed. None where the player quits.
std::optional<solver::Action> askForMove(text::Language language, const solver::Worth& worth,
                                         const solver::Situation& situation, Dialogue& dialogue);

}  // namespace yams::cli
