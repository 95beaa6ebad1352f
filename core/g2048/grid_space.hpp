// The search's general path: boards of any size, with tiles of any rank.
#pragma once

#include <cstdint>

#include "core/g2048/reply.hpp"
#include "core/g2048/spawn.hpp"

namespace yams::g2048 {

class GridSpace {
 public:
  using Position = Board;

  explicit GridSpace(const Evaluation& evaluation) : evaluation_(&evaluation) {}

  // A 64-bit hash. A collision would only blur one value, and alike on every platform.
  static std::uint64_t keyOf(const Board& board);

  Replies<Board> replies(const Board& board) const;

  // Calls `visit(rank, replies)` for a 2 and for a 4 in each empty cell.
  template <class Visit>
  void forEachSpawn(const Board& board, Visit visit) const {
    for (const Cell cell : board.emptyCells()) {
      for (const Rank rank : {kTwo, kFour}) {
        Board spawned = board;
        spawned.put({cell, rank});
        visit(rank, replies(spawned));
      }
    }
  }

 private:
  const Evaluation* evaluation_;
};

}  // namespace yams::g2048
