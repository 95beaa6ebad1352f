// The two readers of moves. They refuse the same mistake for the same reason.
#pragma once

#include <string_view>

#include "core/base/json.hpp"
#include "core/base/result.hpp"
#include "core/game/match.hpp"
#include "core/play/move.hpp"

namespace yams::play {

// "keep 3 3 5", "roll", "score full@2", "strike yams@4", "call full", "dice 33156", "correct 3 Léa
// 33156 full", "undo" or "redo", in English or in French. The column may be left out where only one
// allows the move.
Result<Move, Refused> moveFromWords(const Match& match, std::string_view line);

// Whether a move may begin with this word.
bool isMoveWord(std::string_view word);

// A PlayMove of wasm/types/play.d.ts.
Result<Move, Refused> moveFromJson(const Rules& rules, const Json& move);

// Up to five dice, from a list of their faces.
Result<Dice, Refused> diceFromJson(const Json& faces);

}  // namespace yams::play
