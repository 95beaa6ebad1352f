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

// Rules out the moves that trail the best by more than `margin`, and counts those that remain.
template <class Position>
int narrow(Replies<Position>& replies, Value margin) {
  const Value threshold = std::max(bestValue(replies) - margin, kRuledOut + 1);
  int contenders = 0;
  for (Reply<Position>& reply : replies) {
    contenders += reply.value >= threshold ? 1 : 0;
    reply.value = reply.value >= threshold ? reply.value : kRuledOut;
  }
  return contenders;
}

}  // namespace yams::g2048
