// Score cards side by side, as lines of text.
#pragma once

#include <span>
#include <string>

#include "core/game/score_card.hpp"
#include "core/text/phrase.hpp"
#include "core/yams/player.hpp"

namespace yams::cli {

// Each card has all its columns. Players who do not fit in `width` columns go on in another table
// below.
std::string cardsTable(text::Language language, std::span<const Player> players,
                       std::span<const ScoreCard> cards, int width);

}  // namespace yams::cli
