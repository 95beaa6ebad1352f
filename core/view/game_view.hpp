// All that a front end needs to draw a game without counting anything. The types that the
// comments name are in wasm/types/game.d.ts.
#pragma once

#include <optional>
#include <span>

#include "core/base/json.hpp"
#include "core/record/check.hpp"
#include "core/text/phrase.hpp"

namespace yams::view {

// number[]
Json diceView(const Dice& dice);

// boolean[]: for each die, whether it is one of `keep`.
Json keptView(const Dice& dice, const Dice& keep);

// Roll[]
Json rollsView(const Hand& hand);

// The fields of a Turn or a PlayedTurn that say what it filled.
void addCell(Json& turn, const Rules& rules, std::optional<Cell> cell, Mark mark);

// Rules
Json rulesView(text::Language language, const Rules& rules);

// Player[]
Json playersView(text::Language language, std::span<const Player> players);

// Card[]
Json cardsView(text::Language language, std::span<const ScoreCard> cards);

// Ranked[]
Json rankingView(std::span<const ScoreCard> cards);

// Game. The report must hold a record.
Json gameView(text::Language language, const record::Report& report);

}  // namespace yams::view
