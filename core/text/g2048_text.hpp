// The words of 2048: directions, the state of a game, and what is wrong with a board or a save.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/g2048/notation.hpp"
#include "core/g2048/save.hpp"
#include "core/text/phrase.hpp"

namespace yams::text {

inline constexpr Phrase k2048Won = tr("You made 2048: you win!");
inline constexpr Phrase k2048GoOn = tr("You may go on.");
inline constexpr Phrase k2048Over = tr("Game over: no move is left.");
inline constexpr Phrase k2048Blocked = tr("No tile can move that way.");
inline constexpr Phrase k2048NothingToUndo = tr("There is no move to undo.");
// {0} is the label of a direction.
inline constexpr Phrase k2048Hint = tr("Hint: {0}.");

// "left", "gauche".
std::string_view labelOf(Language language, g2048::Direction direction);

// The direction whose label in any language is `word`, whatever its case.
std::optional<g2048::Direction> directionCalled(std::string_view word);

// One sentence that names the cause.
std::string describe(Language language, const g2048::BoardError& error);
std::string describe(Language language, const g2048::SaveError& error);

}  // namespace yams::text
