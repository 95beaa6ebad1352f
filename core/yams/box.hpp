// The boxes of a score card. A rule set says which ones its card has, and what they pay.
#pragma once

#include <bit>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string_view>

#include "core/yams/dice.hpp"

namespace yams {

enum class Box : std::uint8_t {
  Ones,
  Twos,
  Threes,
  Fours,
  Fives,
  Sixes,
  ThreeOfAKind,
  FourOfAKind,
  FullHouse,
  SmallStraight,
  LargeStraight,
  FiveOfAKind,
  Chance,
  Pair,
  TwoPairs,
};

constexpr int indexOf(Box box) { return static_cast<int>(box); }

inline constexpr int kBoxCount = indexOf(Box::TwoPairs) + 1;  // From the last box.

constexpr bool isUpper(Box box) { return box <= Box::Sixes; }
constexpr Box upperBox(Face face) { return static_cast<Box>(face - 1); }
constexpr Face faceOf(Box upper) { return indexOf(upper) + 1; }

// The name in records and commands: "nombre1", "brelan".
std::string_view idOf(Box box);
std::optional<Box> boxWithId(std::string_view id);

// Also knows the French and English names, in any case, accents, spacing or punctuation.
std::optional<Box> boxNamed(std::string_view name);

class BoxSet {
 public:
  // Bit i stands for the box whose index is i.
  using Bits = std::uint32_t;

  struct Iterator {
    Bits rest;

    constexpr Box operator*() const { return static_cast<Box>(std::countr_zero(rest)); }
    constexpr void operator++() { rest &= rest - 1; }
    constexpr bool operator==(const Iterator&) const = default;
  };

  constexpr BoxSet() = default;
  constexpr BoxSet(std::initializer_list<Box> boxes) {
    for (const Box box : boxes) bits_ |= bitOf(box);
  }
  static constexpr BoxSet fromBits(Bits bits) {
    BoxSet set;
    set.bits_ = bits;
    return set;
  }

  constexpr Bits bits() const { return bits_; }
  constexpr bool empty() const { return bits_ == 0; }
  constexpr int size() const { return std::popcount(bits_); }
  constexpr bool contains(Box box) const { return (bits_ & bitOf(box)) != 0; }
  constexpr BoxSet with(Box box) const { return fromBits(bits_ | bitOf(box)); }
  constexpr BoxSet without(Box box) const { return fromBits(bits_ & ~bitOf(box)); }
  constexpr BoxSet upper() const { return fromBits(bits_ & kUpperBits); }
  constexpr BoxSet lower() const { return fromBits(bits_ & ~kUpperBits); }

  constexpr Iterator begin() const { return {bits_}; }
  constexpr Iterator end() const { return {0}; }

  constexpr bool operator==(const BoxSet&) const = default;

 private:
  static constexpr Bits kUpperBits = (1U << kFaceCount) - 1;
  static constexpr Bits bitOf(Box box) { return 1U << indexOf(box); }

  Bits bits_ = 0;
};

}  // namespace yams
