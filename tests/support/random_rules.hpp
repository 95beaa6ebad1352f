// Random but repeatable rule sets, for property tests.
#pragma once

#include "core/rules/rules.hpp"
#include "tests/support/random_play.hpp"

namespace yams::test {

// Any that the rule format allows, its limits included.
Rules randomRules(Random& random);

}  // namespace yams::test
