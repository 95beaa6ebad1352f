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
};

// Whether a cell cannot be taken, for a reason that a look at the card would not give.
bool needsExplaining(const BoxChoice& choice);

// For the turn under way, in the order of Rules::cells.
std::vector<BoxChoice> boxChoices(const Game& game);

// For an earlier turn, were it corrected to these dice.
std::vector<BoxChoice> correctionChoices(const Match& match, int turn, const Dice& dice);

// The game after a correction. A refusal names the turn that stands in its way, if one does.
Result<Game, Refused> correctedGame(const Match& match, const Correct& correct);

}  // namespace yams::play
