// One sheet for all those with the same future, so that it is worked out once.
#pragma once

#include <cstdint>

#include "core/solver/sheet.hpp"

namespace yams::solver {

struct Representative {
  Sheet sheet;
  int certain;  // A lone plus or moins, which the total does not count yet and `sheet` forgets.
};

Representative representativeOf(const Rules& rules, const Sheet& sheet);

// Two sheets of one column never share it, and other pairs do once in 2^64.
std::uint64_t digestOf(const Rules& rules, const Sheet& sheet);

}  // namespace yams::solver
