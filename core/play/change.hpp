// What a move did. core/text/move_text.hpp puts it into words.
#pragma once

#include <variant>

#include "core/game/score_card.hpp"

namespace yams::play {

struct Kept {
  Seat seat;
  Dice dice;
};

struct Entered {};

struct Scored {
  Seat seat;
  Cell cell;
  Points points;
  int bonus = 0;  // In the turn that earns it.
  Mark mark = Mark::Scored;
};

struct Called {
  Seat seat;
  Cell cell;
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

using Change = std::variant<Kept, Entered, Scored, Called, Corrected, Undone, Redone>;

}  // namespace yams::play
