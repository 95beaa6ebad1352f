// The passes over the lattice that value a turn. Each lane of a vector is a turn of its own.
//
// With the worth of each final roll in its node, a turn is worth:
//   averageKeeps, chooseKeeps (one reroll left), averageKeeps, chooseKeeps (two), averageRolls.
#pragma once

#include <cstddef>

#include "core/solver/blocks.hpp"
#include "core/solver/upper_states.hpp"

namespace yams::solver {

// Gives each roll the worth of its best box. `upper` holds what each upper move is worth, and
// `bestLower(rank)` is the best that the lower boxes offer.
template <class Vector>
void chooseBoxes(Vector* nodes, const Vector* upper, auto bestLower) {
  Vector bestUpper[2][kHalfCount];  // For each low half, then for each high one.
  for (int side = 0; side < opaque(2); ++side) {
    const Vector* const moves = upper + upperMove(1 + side * kHalfFaces, 0);
    YAMS_UNROLL
    for (int half = 0; half < kHalfCount; ++half) {
      const auto of = [&](Face face) {
        return moves[upperMove(face, kHalves[half].count[face - 1])];
      };
      bestUpper[side][half] = larger(larger(of(1), of(2)), of(3));
    }
  }
  const Vector* nextLow = bestUpper[0];
  std::size_t rank = 0;
  forBlocks<5, 4, 3, 2, 1, 0>(nodes, [&]<class Block>(Block block) {
    const Vector low = *nextLow++;
    YAMS_UNROLL
    for (int high = Block::kKeepCount; high < Block::kSize; ++high) {
      block.own[high] = larger(bestLower(rank++), larger(bestUpper[1][high], low));
    }
  });
}

// From the rolls' values, gives each keep its own: the mean over adding one die.
template <class Vector>
void averageKeeps(Vector* nodes) {
  forBlocks<1, 2, 3, 4, 5>(nodes, []<class Block>(Block block) {
    Vector values[Block::kSize];
    YAMS_UNROLL
    for (int high = Block::kKeepCount; high < Block::kSize; ++high) values[high] = block.own[high];
    YAMS_UNROLL
    for (int high = Block::kKeepCount - 1; high >= 0; --high) {
      block.own[high] = values[high] = block.meanOfMore(high, values);
    }
  });
}

// Gives each node the best value among itself and its parts: the maximum over removing one die.
template <class Vector>
void chooseKeeps(Vector* nodes) {
  forBlocksByFaces<5, 4, 3, 2, 1, 0>(nodes, []<class Block>(Block block) {
    Vector values[Block::kSize];
    YAMS_UNROLL
    for (int high = 0; high < Block::kSize; ++high) {
      block.own[high] = values[high] = block.bestOfFewer(high, values);
    }
  });
}

// The mean of the rolls' values, when all five dice are thrown.
template <class Vector>
Vector averageRolls(Vector* nodes) {
  Vector total{};
  forBlocks<5, 4, 3, 2, 1, 0>(nodes, [&]<class Block>(Block block) {
    Vector sum = block.own[Block::kKeepCount];
    YAMS_UNROLL
    for (int high = Block::kKeepCount + 1; high < Block::kSize; ++high) {
      sum += block.own[high] * static_cast<float>(kHalves[high].orders);
    }
    total += sum * block.links.orders;
  });
  return total / (6.0F * 6 * 6 * 6 * 6);
}

}  // namespace yams::solver
