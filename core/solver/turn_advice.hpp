// Every action of a position, ranked, with what each costs against the best.
#pragma once

#include <vector>

#include "core/solver/turn_position.hpp"
#include "core/solver/turn_values.hpp"

namespace yams::solver {

struct Option {
  Action action;
  double expected;  // The points to come.
  double cost;      // What it gives up against the best action; exactly 0 for a tie.
};

// Best first. Ties are in the order of TurnValues::best, whose choice is the first option.
std::vector<Option> advise(const TurnValues& turn, const Dice& dice, int rerolls);

// For a position that is possible.
std::vector<Option> advise(const Table& table, const Position& position);

}  // namespace yams::solver
