// The kinds of column. Each is an order of its boxes and the dice that it takes: the game, the
// solver, the bots and the verifier know it by those two alone.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace yams {

// Learned weights are kept under these numbers, so a new one goes last.
enum class ColumnKind : std::uint8_t { Free, Down, Up, FirstRoll, Dry, Called };

enum class ColumnOrder : std::uint8_t { Any, FromTop, FromBottom };

// Each of these takes a turn's first roll, and real dice.
enum class ColumnDice : std::uint8_t {
  Any,
  FirstRoll,  // No later one.
  Dry,        // A roll that threw all five.
  Called,     // Any, in the box that was called after the first roll.
};

struct ColumnTraits {
  std::string_view id;  // In JSON.
  ColumnOrder order;
  ColumnDice dice;
};

// In the order of ColumnKind.
inline constexpr ColumnTraits kColumnTraits[] = {
    {"free", ColumnOrder::Any, ColumnDice::Any},
    {"down", ColumnOrder::FromTop, ColumnDice::Any},
    {"up", ColumnOrder::FromBottom, ColumnDice::Any},
    {"first-roll", ColumnOrder::Any, ColumnDice::FirstRoll},
    {"dry", ColumnOrder::Any, ColumnDice::Dry},
    {"called", ColumnOrder::Any, ColumnDice::Called},
};

inline constexpr auto kColumnKinds = [] {
  std::array<ColumnKind, std::size(kColumnTraits)> all{};
  for (std::size_t i = 0; i < all.size(); ++i) all[i] = static_cast<ColumnKind>(i);
  return all;
}();

constexpr std::string_view idOf(ColumnKind kind) {
  return kColumnTraits[static_cast<int>(kind)].id;
}
constexpr ColumnOrder orderOf(ColumnKind kind) {
  return kColumnTraits[static_cast<int>(kind)].order;
}
constexpr ColumnDice diceTakenBy(ColumnKind kind) {
  return kColumnTraits[static_cast<int>(kind)].dice;
}

}  // namespace yams
