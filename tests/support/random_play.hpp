// Random but repeatable games, for property tests.
#pragma once

#include "core/game/match.hpp"

namespace yams::test {

class Random {
 public:
  explicit Random(Seed seed) : seed_(seed) {}

  int below(int bound) { return static_cast<int>(uniformBelow(bound, derive(seed_, draws_++))); }

 private:
  Seed seed_;
  std::uint64_t draws_ = 0;
};

// One legal move: a roll, an entry of real dice, a call, a box or a strike.
void playRandomMove(Match& match, Random& random);

// A whole game with seeded dice.
Match randomMatch(const Rules& rules, int playerCount, Seed seed);

}  // namespace yams::test
