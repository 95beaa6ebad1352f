// The boxes of the three first presets, which number them alike.
#pragma once

#include "core/rules/box.hpp"

namespace yams::test {

inline constexpr Box kOnes{0};
inline constexpr Box kTwos{1};
inline constexpr Box kThrees{2};
inline constexpr Box kFours{3};
inline constexpr Box kFives{4};
inline constexpr Box kSixes{5};
inline constexpr Box kThreeOfAKind{6};
inline constexpr Box kFourOfAKind{7};
inline constexpr Box kFullHouse{8};
inline constexpr Box kSmallStraight{9};
inline constexpr Box kLargeStraight{10};
inline constexpr Box kFiveOfAKind{11};
inline constexpr Box kChance{12};
inline constexpr Box kPair{13};
inline constexpr Box kTwoPairs{14};

}  // namespace yams::test
