// What both front ends say of a game under way.
#pragma once

#include <string>

#include "core/text/phrase.hpp"
#include "core/yams/match.hpp"

namespace yams::text {

// "Round 3 of 13".
std::string roundText(Language language, const Game& game);

// "2 rolls left".
std::string rollsLeftText(Language language, const Hand& hand);

// "Léa to play."
std::string toPlayText(Language language, const Match& match);

// "Dice: 1 3 3 5 6, 2 rolls left." There must be dice on the table.
std::string handText(Language language, const Match& match);

// "Léa scores 25 in Full house.", with the extra and the bonus that the last turn earned.
std::string lastTurnText(Language language, const Match& match);

// "Expert keeps 6 6."
std::string keepText(Language language, const Match& match, const Dice& kept);

// What undo has just done.
std::string undoneText(Language language, const Match& match);

// What a turn is worth, now that it is corrected.
std::string correctedText(Language language, const Match& match, int turn);

}  // namespace yams::text
