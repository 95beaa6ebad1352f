// Puzzles: a player's own mistakes, and new ones on a theme.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/analysis/situation.hpp"
#include "core/analysis/theme.hpp"
#include "core/bots/bots.hpp"

namespace yams::solver {

struct Drill {
  Rules rules;
  std::string situation;  // See situation_code.hpp.
  Theme theme;

  bool isSameAs(const Drill& other) const {
    return situation == other.situation && rules == other.rules;
  }
};

// A move that lost points. Whether it was a play to win takes longer to tell.
struct Slip {
  Drill drill;
  Action played;
};

// A player's costliest few, costliest first, and none that is only an inaccuracy.
std::vector<Slip> slipsOf(const Worth& worth, const Game& game, Seat seat);

// A moment of a game between experts at which a weaker bot goes wrong on that theme. An ending has
// a rival, and goes by the chance to win. None where many games hold no such moment.
std::optional<Drill> newDrill(const Bots& bots, Theme theme, Seed seed);

}  // namespace yams::solver
