// What each cell of a card would give for some dice, or why it cannot be taken.
#pragma once

#include <optional>
#include <vector>

#include "core/base/result.hpp"
#include "core/game/match.hpp"
#include "core/play/move.hpp"

namespace yams::play {

struct BoxChoice {
  Cell cell;
  Result<Points, Refused> points;
  std::optional<Points> struck = std::nullopt;  // What it would hold, where it may be struck.
  bool callable = false;
  std::vector<int> scores = {};  // What may be written in it without dice, lowest first.
};

// Whether a cell cannot be taken, for a reason that a look at the card would not give.
bool needsExplaining(const BoxChoice& choice);

// For the turn under way, in the order of Rules::cells. Only the second knows that the dice are
// real, and so has `scores`.
std::vector<BoxChoice> boxChoices(const Game& game);
std::vector<BoxChoice> boxChoices(const Match& match);

// For an earlier turn, were it corrected to the draft's dice, or to none, in each cell in turn.
std::vector<BoxChoice> correctionChoices(const Match& match, const Correct& draft);

}  // namespace yams::play
