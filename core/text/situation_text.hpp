// A situation, in words.
#pragma once

#include <string>
#include <vector>

#include "core/analysis/situation.hpp"
#include "core/text/phrase.hpp"
#include "core/yams/player.hpp"

namespace yams::text {

inline constexpr Phrase kBadSituation =
    tr("This position cannot be read: its address is cut or damaged, or is for other rules.");
inline constexpr Phrase kNoSuchScore = tr("No dice give that score in this box.");
inline constexpr Phrase kNeedsOpenBox = tr("Leave one box open, or there is nothing to choose.");
inline constexpr Phrase kNoSuchDecision = tr("The game has no such decision.");

// By seat: "You" and "Rival", or "Rival 1" and so on.
std::vector<Player> playersOf(Language language, int count, Seat own);

// "Rival, with 2 2 3 3 3: Full house for 25."
std::string narrate(Language language, const Rules& rules, const std::string& name,
                    const solver::EndedTurn& turn);

// For a board that is finished: "You win, 255 to 240."
std::string resultFor(Language language, const Scoreboard& board, Seat own);

}  // namespace yams::text
