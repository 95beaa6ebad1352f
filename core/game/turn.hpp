// One entry of a game's log.
#pragma once

#include "core/game/score_card.hpp"
#include "core/yams/hand.hpp"

namespace yams {

struct Turn {
  Hand hand;  // Empty for a score that was typed, or a cell that was struck, without dice.
  Cell cell;
  Points points;  // They follow from the rest, but for a typed score.
  Mark mark = Mark::Scored;
  Seat seat = 0;
  int round = 0;  // How many turns its player had before it.

  bool isTyped() const { return hand.empty() && mark == Mark::Scored; }

  bool operator==(const Turn&) const = default;
};

}  // namespace yams
