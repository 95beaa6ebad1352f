// What both consoles say of a game.
#pragma once

#include <string>

#include "native_cli/console/session.hpp"

namespace yams::cli {

// "Round 3 of 13".
std::string roundText(const Session& session);

// "2 rolls left".
std::string rollsLeftText(const Session& session);

// "Léa scores 25 in Full house.", with the extra and the bonus that the turn earned.
std::string lastTurnText(const Session& session);

// "Expert keeps 6 6."
std::string keepText(const Session& session, const Dice& kept);

// What undo has just done.
std::string undoneText(const Session& session);

}  // namespace yams::cli
