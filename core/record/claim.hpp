// What a file gives for one field, and the limits of a record.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include "core/yams/dice.hpp"

namespace yams::record {

// The highest `parameters.format` that we read. A game is written in the lowest that holds it.
inline constexpr int kFormatVersion = 2;

inline constexpr std::size_t kMaxBytes = std::size_t{1} << 20;
inline constexpr int kMaxDepth = 32;

// A value in the document that the record was read from. The default is the whole document.
enum class Place : std::uint32_t {};

// What a file gives for a field: a value, something that cannot be read as one, or nothing.
template <class Value>
struct Claim {
  Place place{};
  std::optional<Value> value = std::nullopt;
  std::optional<std::string> garbled = std::nullopt;  // Short and safe to print.

  bool absent() const { return !value && !garbled; }
};

struct ClaimedRoll {
  Claim<Dice> dice;
  Claim<Dice> keep;
};

struct ClaimedTotal {
  Place place{};
  Claim<int> bonus;
  Claim<int> total;
};

}  // namespace yams::record
