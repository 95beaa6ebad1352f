// What the console and the page both say about a game of 2048 under way.
#pragma once

#include <string>

#include "core/g2048/session.hpp"
#include "core/text/phrase.hpp"

namespace yams::text {

inline constexpr Phrase k2048NewerSaves =
    tr("This game is not saved: your saves come from a newer yams, and are left as they are.");

// That the game is won, over or both. Empty otherwise.
std::string outcomeOf(Language language, const g2048::Game& game);

// It leaves out where a save now is and how to get it back, which each front end adds.
std::string describe(Language language, const g2048::Notice& notice);

}  // namespace yams::text
