// What a move did. core/text/move_text.hpp puts it into words.
#pragma once

#include <optional>
#include <string>
#include <variant>

#include "core/game/turn.hpp"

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

inline Scored scoredBy(const Turn& turn) {
  return {turn.seat, turn.cell, turn.points, 0, turn.mark};
}

struct Called {
  Seat seat;
  Cell cell;
};

struct Corrected {
  int round;
  Scored now;
  std::optional<Scored> other = std::nullopt;  // The turn that it changed places with.
};

// A correction was begun, or given up.
struct Reopened {
  Scored was;
  bool givenUp = false;
};

struct Erased {
  Scored was;
};

struct Renamed {
  Seat seat;
  std::string formerName;
};

struct Joined {
  Seat seat;
};

struct PresenceChanged {
  Seat seat;
  Presence now;
};

struct Stopped {};

struct Undone {
  Seat seat;  // Who chooses again.
  bool withDice = true;
};

// Something other than a turn was undone, or redone.
struct Restored {
  bool redone;
};

struct Redone {
  Scored again;
};

using Change = std::variant<Kept, Entered, Scored, Called, Corrected, Reopened, Erased, Renamed,
                            Joined, PresenceChanged, Stopped, Undone, Redone, Restored>;

}  // namespace yams::play
