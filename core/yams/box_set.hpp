// A set of a card's boxes. `Box` is an enumeration whose first six values are the upper boxes.
#pragma once

#include <bit>
#include <cstdint>
#include <initializer_list>

#include "core/yams/dice.hpp"

namespace yams {

template <class Box>
class BasicBoxSet {
 public:
  // Bit i stands for the box whose index is i.
  using Bits = std::uint32_t;

  struct Iterator {
    Bits rest;

    constexpr Box operator*() const { return static_cast<Box>(std::countr_zero(rest)); }
    constexpr void operator++() { rest &= rest - 1; }
    constexpr bool operator==(const Iterator&) const = default;
  };

  constexpr BasicBoxSet() = default;
  constexpr BasicBoxSet(std::initializer_list<Box> boxes) {
    for (const Box box : boxes) bits_ |= bitOf(box);
  }
  static constexpr BasicBoxSet fromBits(Bits bits) {
    BasicBoxSet set;
    set.bits_ = bits;
    return set;
  }

  constexpr Bits bits() const { return bits_; }
  constexpr bool empty() const { return bits_ == 0; }
  constexpr int size() const { return std::popcount(bits_); }
  constexpr bool contains(Box box) const { return (bits_ & bitOf(box)) != 0; }
  constexpr BasicBoxSet with(Box box) const { return fromBits(bits_ | bitOf(box)); }
  constexpr BasicBoxSet without(Box box) const { return fromBits(bits_ & ~bitOf(box)); }
  constexpr BasicBoxSet upper() const { return fromBits(bits_ & kUpperBits); }
  constexpr BasicBoxSet lower() const { return fromBits(bits_ & ~kUpperBits); }

  constexpr Iterator begin() const { return {bits_}; }
  constexpr Iterator end() const { return {0}; }

  constexpr bool operator==(const BasicBoxSet&) const = default;

 private:
  static constexpr Bits kUpperBits = (1U << kFaceCount) - 1;
  static constexpr Bits bitOf(Box box) { return 1U << static_cast<int>(box); }

  Bits bits_ = 0;
};

}  // namespace yams
