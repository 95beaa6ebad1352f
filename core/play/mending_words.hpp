// Reads what follows the verb of a move that mends a turn. A lone player need not be named.
#pragma once

#include <string_view>

#include "core/base/result.hpp"
#include "core/game/match.hpp"
#include "core/play/move.hpp"

namespace yams::play {

// "Léa chance", alone or followed by the turn; or "3 Léa 33156 full", by its round.
Result<Move, Refused> correctionInWords(const Match& match, std::string_view text);

// "Léa chance Basile".
Result<Move, Refused> giftInWords(const Match& match, std::string_view text);

// "Léa brelan carre", or "Léa chance Basile full".
Result<Move, Refused> swapInWords(const Match& match, std::string_view text);

// "Léa chance".
Result<Move, Refused> erasureInWords(const Match& match, std::string_view text);

}  // namespace yams::play
