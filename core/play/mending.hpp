// The moves that change turns already played. Each gives the game that follows, or a refusal that
// names the turn in its way, if one is.
#pragma once

#include "core/base/result.hpp"
#include "core/game/match.hpp"
#include "core/play/change.hpp"
#include "core/play/move.hpp"

namespace yams::play {

struct Mended {
  Game game;
  Change change;
};

// Why the match has no such turn to mend.
std::optional<Refused> whyNotMended(const Match& match, int turn);

// The correction that leaves a turn as it is, from which to make another.
Correct unchanged(const Game& game, int turn);

Result<Mended, Refused> mend(const Match& match, const Correct& correct);
Result<Mended, Refused> mend(const Match& match, const Swap& swap);
Result<Mended, Refused> mend(const Match& match, const Erase& erase);

// A player's card before their turn of this round.
ScoreCard cardBefore(const Game& game, Seat seat, int round);

}  // namespace yams::play
