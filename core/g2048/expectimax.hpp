// Expectimax over a search space: the best move at a player's turn, the mean at a new tile.
//
// The horizon is a sum of tiles, not a number of moves: a new 2 uses one step and a new 4 two. So
// the rare lines with 4s end sooner, and a position has the same steps left however it was reached,
// which lets the transposition table do without depths.
#pragma once

#include <algorithm>
#include <cstdint>

#include "core/g2048/reply.hpp"
#include "core/g2048/spawn.hpp"
#include "core/g2048/transposition_table.hpp"

namespace yams::g2048 {

// A count of moves tried: four for each board on which the player is to move.
using Nodes = std::uint64_t;

struct SearchLimits {
  Nodes nodes;   // Beyond this, the search is `exhausted()` and its values mean nothing.
  Value lost;    // The value of a lost game, and the least that any line is worth.
  Value margin;  // A move whose evaluation trails the best by more is not searched.
};

template <class Space>
class Expectimax {
 public:
  using Position = typename Space::Position;

  Expectimax(const Space& space, TranspositionTable& table, SearchLimits limits)
      : space_(space), table_(table), limits_(limits) {}

  // One round: gives each move that is not ruled out its value `steps` (1 or more) ahead.
  void appraise(Replies<Position>& replies, int steps) {
    constexpr Nodes kPastNodesPerEntry = 8;  // Leaves the table about half empty.
    table_.startRound(nodes_ / kPastNodesPerEntry);
    for (Reply<Position>& reply : replies) {
      if (reply.value != kRuledOut) reply.value = expected(reply.after, steps);
    }
  }

  Nodes nodes() const { return nodes_; }
  bool exhausted() const { return nodes_ > limits_.nodes; }

 private:
  // The value of a position where a tile is about to appear.
  [[gnu::noinline]] Value expected(const Position& position, int steps) {
    const std::uint64_t key = Space::keyOf(position);
    if (const std::optional<Value> known = table_.find(key)) return *known;
    if (exhausted()) return limits_.lost;
    const Value value = steps == 1 ? meanAtHorizon(position) : meanAhead(position, steps);
    table_.store(key, value);
    return value;
  }

  // The mean of `valueOf(rank, replies)` over every tile that may appear.
  template <class ValueOf>
  Value mean(const Position& position, ValueOf valueOf) {
    Value total = 0;
    Value allOdds = 0;
    Nodes tried = 0;
    space_.forEachSpawn(position, [&](Rank rank, const Replies<Position>& replies) {
      const int odds = rank == kTwo ? kOddsOfTwo : kOddsOfFour;
      total += odds * std::max(valueOf(rank, replies), limits_.lost);
      allOdds += odds;
      tried += replies.size();
    });
    nodes_ += tried;
    return total / allOdds;
  }

  // Most nodes are here. Flattened, it is one loop with no call.
  [[gnu::flatten]] Value meanAtHorizon(const Position& position) {
    return mean(position,
                [](Rank, const Replies<Position>& replies) { return bestValue(replies); });
  }

  [[gnu::flatten]] Value meanAhead(const Position& position, int steps) {
    return mean(position, [this, steps](Rank rank, const Replies<Position>& replies) {
      return best(replies, steps - (rank == kTwo ? 1 : 2));
    });
  }

  Value best(const Replies<Position>& replies, int steps) {
    if (steps == 0) return bestValue(replies);
    const Value threshold = thresholdOf(replies, limits_.margin);
    Value value = kRuledOut;
    for (const Reply<Position>& reply : replies) {
      if (reply.value >= threshold) value = std::max(value, expected(reply.after, steps));
    }
    return value;
  }

  const Space& space_;
  TranspositionTable& table_;
  SearchLimits limits_;
  Nodes nodes_ = 0;
};

}  // namespace yams::g2048
