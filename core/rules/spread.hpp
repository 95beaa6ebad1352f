// How the boxes `plus` and `moins` count together.
#pragma once

#include <algorithm>

#include "core/rules/definition.hpp"

namespace yams {

// Under these spreads, the two boxes count for nothing until all the spread's boxes are filled.
constexpr bool subtractsMoins(Spread spread) {
  return spread == Spread::Difference || spread == Spread::TimesAces;
}

// What they count for then.
constexpr int spreadPoints(Spread spread, int plus, int moins, int aces) {
  return spread == Spread::Difference ? plus - moins : std::max(plus - moins, 0) * aces;
}

// What a struck `moins` holds: the worst that dice could give, or striking it would pay.
constexpr int struckMoins(Spread spread) {
  return subtractsMoins(spread) ? kDiceCount * kFaceCount : 0;
}

// Under Spread::Ordered, what dice of this sum write in the box that is filled second.
constexpr int orderedScore(bool inPlus, int sum, int first) {
  return (inPlus ? sum > first : first > sum) ? sum : 0;
}

}  // namespace yams
