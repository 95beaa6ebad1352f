// What a search space (bitboard_space.hpp, grid_space.hpp) tells the search about a move.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>

#include "core/g2048/evaluation.hpp"

namespace yams::g2048 {

// The value of a move that changes nothing, or that the search has given up: below every other.
inline constexpr Value kRuledOut = std::numeric_limits<std::int32_t>::min();

template <class Position>
struct Reply {
  Position after;  // Before the new tile.
  Value value;     // The evaluation of `after` at first, then what the search makes of it.
};

// In the order of `kDirections`.
template <class Position>
using Replies = std::array<Reply<Position>, kDirections.size()>;

template <class Position>
Value bestValue(const Replies<Position>& replies) {
  return std::max(std::max(replies[0].value, replies[1].value),
                  std::max(replies[2].value, replies[3].value));
}

// The least value of a move that is not ruled out, and trails the best by `margin` or less.
template <class Position>
Value thresholdOf(const Replies<Position>& replies, Value margin) {
  return std::max(bestValue(replies) - margin, kRuledOut + 1);
}

}  // namespace yams::g2048
