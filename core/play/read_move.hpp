// The two readers of moves. They refuse the same mistake for the same reason.
#pragma once

#include <functional>
#include <string_view>

#include "core/base/json.hpp"
#include "core/base/result.hpp"
#include "core/game/match.hpp"
#include "core/play/live_game.hpp"
#include "core/play/move.hpp"

namespace yams::play {

// A line of docs/playing.md, such as "keep 3 3 5", "score full@2" or "write 22 chance", in English
// or in French. The column may be left out where only one allows the move.
Result<Move, Refused> moveFromWords(const Match& match, std::string_view line);

// The same, where a turn may be reopened: its cell then stands for one that is left out.
Result<Move, Refused> moveFromWords(const LiveGame& live, std::string_view line);

// The same where there is no game, and `isAllowed` tells which columns take the move.
Result<Move, Refused> choiceFromWords(const Rules& rules, std::string_view line,
                                      const std::function<bool(const Move&)>& isAllowed);

// Whether a move may begin with this word.
bool isMoveWord(std::string_view word);

// A PlayMove of wasm/types/play.d.ts.
Result<Move, Refused> moveFromJson(const Rules& rules, const Json& move);

// The `turn`, `dice`, `player` and `swap` of a Correction, which has no cell yet.
Result<Correct, Refused> draftFromJson(const Json& given);

// Up to five dice, from a list of their faces.
Result<Dice, Refused> diceFromJson(const Json& faces);

}  // namespace yams::play
