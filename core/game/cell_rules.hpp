// Which cells of a card a turn may score, strike or call. Each kind of column has its rule here.
//
// A hand without rolls is one of real dice. The table is then trusted: no column refuses the dice,
// and any cell that the order allows may be struck.
#pragma once

#include <optional>
#include <vector>

#include "core/game/score_card.hpp"
#include "core/yams/hand.hpp"

namespace yams {

// A turn under way. It needs dice to score.
struct TurnState {
  const ScoreCard& card;
  const Hand& hand;
  std::optional<Cell> called = std::nullopt;
};

std::optional<Refusal> whyNotFilled(const TurnState& turn, Cell cell, Mark mark);
std::optional<Refusal> whyNotCalled(const TurnState& turn, Cell cell);

// Why a score may not be written in the cell without its dice. The second is for an open cell, and
// leaves the order of its column aside.
std::optional<Refusal> whyNotWritten(const ScoreCard& card, Cell cell, int score);
std::optional<Refusal> whyNotHeld(const ScoreCard& card, Cell cell, int score);

// The scores that may, lowest first.
std::vector<int> writableScores(const ScoreCard& card, Cell cell);

// Why the turn cannot have made the call that it holds, after its first roll.
std::optional<Refusal> whyCallIsFalse(const TurnState& turn);

// The one box that a `down` or `up` column takes now. Nothing for another kind, or a full column.
std::optional<Box> nextInOrder(const Rules& rules, int column, BoxSet open);
std::optional<Box> nextInOrder(const ScoreCard& card, int column);

// The call that a finished turn must have made, as a log does not keep it. A turn that ends after
// its first roll needs none.
std::optional<Cell> impliedCall(const Rules& rules, const Hand& hand, Cell cell, Mark mark);

}  // namespace yams
