#pragma once

#include "core/rules/rules.hpp"

namespace yams {

// Five dice that show what a box is for: they hold its first pattern, and little else.
Dice exampleOf(const Rules& rules, Box box);

}  // namespace yams
