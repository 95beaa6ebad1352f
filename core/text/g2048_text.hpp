// The words of 2048: directions, the state of a game, and what is wrong with a board or a save.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/g2048/notation.hpp"
#include "core/g2048/save.hpp"
#include "core/text/phrase.hpp"

namespace yams::text {

inline constexpr Phrase k2048Won{"You made 2048: you win!", "Vous avez atteint 2048 : gagné !"};
inline constexpr Phrase k2048GoOn{"You may go on.", "Vous pouvez continuer."};
inline constexpr Phrase k2048Over{"Game over: no move is left.",
                                  "Partie terminée : plus aucun coup n'est possible."};
inline constexpr Phrase k2048Blocked{"No tile can move that way.",
                                     "Aucune tuile ne peut glisser dans ce sens."};
inline constexpr Phrase k2048NothingToUndo{"There is no move to undo.",
                                           "Il n'y a aucun coup à annuler."};
// {0} is the label of a direction.
inline constexpr Phrase k2048Hint{"Hint: {0}.", "Conseil : {0}."};

// "left", "gauche".
std::string_view labelOf(Language language, g2048::Direction direction);

// The direction whose label in any language is `word`, whatever its case.
std::optional<g2048::Direction> directionCalled(std::string_view word);

// One sentence that names the cause.
std::string describe(Language language, const g2048::BoardError& error);
std::string describe(Language language, const g2048::SaveError& error);

}  // namespace yams::text
