// What a move did. core/text/move_text.hpp puts it into words.
#pragma once

#include <variant>

#include "core/yams/score_card.hpp"

namespace yams::play {

struct Kept {
  Seat seat;
  Dice dice;
};

struct Entered {};

struct Scored {
  Seat seat;
  Box box;
  Points points;
  int bonus = 0;  // In the turn that earns it.
};

struct Corrected {
  int round;
  Scored now;
};

struct Undone {
  Seat seat;  // Who chooses again.
};

struct Redone {
  Scored again;
};

using Change = std::variant<Kept, Entered, Scored, Corrected, Undone, Redone>;

}  // namespace yams::play
