// Whole games solved the plain way, for rule sets small enough for that.
#pragma once

#include "core/rules/rules.hpp"
#include "tests/support/random_play.hpp"

namespace yams::test {

// One column of any kind, two lower boxes at most, and a low bonus or a spread. It has no exact
// table.
Rules smallRandomRules(Random& random);

// The expected score of best play.
double plainOptimum(const Rules& rules);

}  // namespace yams::test
