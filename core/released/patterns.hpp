// What a released box asks of the dice. A pattern gives the sum of the dice that form it, or 0
// where the roll does not hold it.
#pragma once

#include "core/yams/dice.hpp"

namespace yams::released::pattern {

using Pattern = int (*)(const Dice&);

template <Face kFace>
constexpr int face(const Dice& dice) {
  return kFace * dice.count(kFace);
}

// The highest face that shows at least `kCount` times.
template <int kCount>
constexpr int alike(const Dice& dice) {
  for (Face high = kFaceCount; high >= 1; --high) {
    if (dice.count(high) >= kCount) return kCount * high;
  }
  return 0;
}

// Two pairs of different faces: four alike are not two pairs.
constexpr int twoPairs(const Dice& dice) {
  int pairs = 0;
  int sum = 0;
  for (Face value = 1; value <= kFaceCount; ++value) {
    if (dice.count(value) < 2) continue;
    ++pairs;
    sum += 2 * value;
  }
  return pairs == 2 ? sum : 0;
}

// Three of one face and two of another: five alike is no full house.
constexpr int fullHouse(const Dice& dice) {
  return alike<3>(dice) > 0 && twoPairs(dice) > 0 ? dice.sum() : 0;
}

// `kLength` faces in a row, the lowest of which is between `kFrom` and `kTo`.
template <int kLength, Face kFrom = 1, Face kTo = kFaceCount - kLength + 1>
constexpr int run(const Dice& dice) {
  for (Face low = kFrom; low <= kTo; ++low) {
    int length = 0;
    while (length < kLength && dice.count(low + length) > 0) ++length;
    if (length == kLength) return kLength * (2 * low + kLength - 1) / 2;
  }
  return 0;
}

constexpr int anything(const Dice& dice) { return dice.sum(); }

}  // namespace yams::released::pattern
