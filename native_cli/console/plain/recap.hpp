// A game as lines of text. They hold no drawing, so that a screen reader can read them out.
#pragma once

#include <span>
#include <string>

#include "native_cli/console/session.hpp"

namespace yams::cli {

// Every card.
std::string cardsText(const Session& session);

// The same; but where cards have several columns, the one to be filled and everybody's total.
std::string cardsOfTurnText(const Session& session);

// Of a finished game: every card, the ranking and who won.
std::string resultText(const Session& session);

// Whose turn it is.
std::string turnText(const Session& session);

// These two speak of the turn that is being corrected, while one is.
//
// The dice and the rolls left, or how to enter a turn of real dice.
std::string diceText(const Session& session);

// What the dice would score in each cell that may be taken, and why an open one may not; what may
// be called or struck; and what the bonus still needs.
std::string offersText(const Session& session);

// Every turn played, one a line.
std::string turnsText(const Session& session);

std::string hintText(const Session& session, std::span<const solver::Option> options);

}  // namespace yams::cli
