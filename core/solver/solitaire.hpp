// A game alone, with seeded dice, by a player who always takes the best action of a worth.
#pragma once

#include "core/base/random.hpp"
#include "core/solver/worth.hpp"

namespace yams::solver {

struct SolitaireTurn {
  Sheet sheet;   // Before it.
  double worth;  // Of that sheet.
  double mean;   // Of the turn, over all its rolls: its gain and the worth that is left.
  Ending ending;
};

// For a sheet with an open cell.
SolitaireTurn playTurnAlone(const Worth& worth, const Sheet& sheet, Seed seed, int round);

struct SolitaireScore {
  int total = 0;

  // The total less the luck of its rolls. It has the same mean, and varies far less.
  double withoutLuck = 0;
};

// It has the dice of the first seat in a game with this seed.
SolitaireScore playAlone(const Worth& worth, Seed seed);

}  // namespace yams::solver
