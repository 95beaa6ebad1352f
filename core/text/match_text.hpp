// What both front ends say of a game under way.
#pragma once

#include <string>

#include "core/game/match.hpp"
#include "core/text/phrase.hpp"

namespace yams::text {

// "Round 3 of 13".
std::string roundText(Language language, const Game& game);

// "2 rolls left".
std::string rollsLeftText(Language language, const Hand& hand);

// "Léa to play."
std::string toPlayText(Language language, const Match& match);

// "Dice: 1 3 3 5 6, 2 rolls left." There must be dice on the table.
std::string handText(Language language, const Match& match);

}  // namespace yams::text
