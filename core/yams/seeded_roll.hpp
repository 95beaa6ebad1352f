// Seeded dice are a pure function of (seed, player, round, roll, die), the same on every platform.
// Undoing or resuming therefore brings the same dice back, and a verifier can derive them again.
#pragma once

#include "core/base/random.hpp"
#include "core/yams/dice.hpp"
#include "core/yams/seat.hpp"

namespace yams {

// Which roll of a game. All count from 0.
struct RollId {
  Seat seat;
  int round;
  int roll;
};

// The five dice after a roll, sorted. The kept dice stand for the first dice of the five, and the
// others are drawn.
Dice seededRoll(Seed seed, RollId id, const Dice& keep = {});

}  // namespace yams
