// The passes over the lattice that value a turn. Each lane of a vector is a turn of its own.
//
// With the worth of each final roll in its node, a turn is worth:
//   averageKeeps, chooseKeeps (one reroll left), averageKeeps, chooseKeeps (two), averageRolls.
//
// The loops within a block are unrolled, so its nodes meet in registers and at fixed offsets. The
// loops over blocks are not, so the code fits the instruction cache.
#pragma once

#include "core/solver/lanes.hpp"
#include "core/solver/lattice.hpp"
#include "core/solver/upper_states.hpp"

namespace yams::solver {

// A block whose low half leaves room for kRoom dice holds its keeps, then its rolls.
template <int kRoom>
inline constexpr int kKeepCount = firstHalf(kRoom);
template <int kRoom>
inline constexpr int kBlockSize = firstHalf(kRoom + 1);

// Calls `visit.template operator()<kRoom>(low)` for each low half, where kRoom is the number of
// dice that it leaves for the high half.
template <int... kRooms>
void forBlocksOf(auto visit) {
  const auto visitAll = [&]<int kRoom>() {
    constexpr int kSize = kDiceCount - kRoom;
    for (int low = firstHalf(kSize); low < firstHalf(kSize + 1); ++low) {
      visit.template operator()<kRoom>(kHalves[low]);
    }
  };
  (visitAll.template operator()<kRooms>(), ...);
}

// Gives each roll the value `worth(low)(high, rank)`, where `high` is the number of its high half.
template <class Vector>
void fillRolls(Vector* nodes, auto worth) {
  int rank = 0;
  forBlocksOf<5, 4, 3, 2, 1, 0>([&]<int kRoom>(const Half& low) {
    const auto worthOf = worth(low);
    Vector* const block = nodes + low.block;
#pragma GCC unroll 64
    for (int high = kKeepCount<kRoom>; high < kBlockSize<kRoom>; ++high) {
      block[high] = worthOf(high, rank++);
    }
  });
}

template <int kRoom, class Vector>
void averageBlock(Vector* __restrict block, const Vector* a, const Vector* b, const Vector* c) {
#pragma GCC unroll 64
  for (int high = kKeepCount<kRoom> - 1; high >= 0; --high) {
    const auto& more = kHalves[high].more;
    const Vector own = block[more[0]] + block[more[1]] + block[more[2]];
    block[high] = (a[high] + b[high] + c[high] + own) * (1.0F / kFaceCount);
  }
}

// From the rolls' values, gives each keep its own: the mean over adding one die.
template <class Vector>
void averageKeeps(Vector* nodes) {
  forBlocksOf<1, 2, 3, 4, 5>([&]<int kRoom>(const Half& low) {
    const auto with = [&](int face) { return nodes + kHalves[low.more[face]].block; };
    averageBlock<kRoom>(nodes + low.block, with(0), with(1), with(2));
  });
}

template <int kRoom, class Vector>
void chooseInBlock(Vector* __restrict block, const auto*... fewer) {
#pragma GCC unroll 64
  for (int high = 0; high < kBlockSize<kRoom>; ++high) {
    Vector best = block[high];
    ((best = larger(fewer[high], best)), ...);
    const Half& half = kHalves[high];
    if (half.faces > 0) best = larger(block[half.fewer[0]], best);
    if (half.faces > 1) best = larger(block[half.fewer[1]], best);
    if (half.faces > 2) best = larger(block[half.fewer[2]], best);
    block[high] = best;
  }
}

// Gives each node the best value among itself and its parts: the maximum over removing one die.
template <class Vector>
void chooseKeeps(Vector* nodes) {
  forBlocksOf<5, 4, 3, 2, 1, 0>([&]<int kRoom>(const Half& low) {
    constexpr int kSize = kDiceCount - kRoom;
    Vector* const block = nodes + low.block;
    const auto without = [&](int i) { return nodes + kHalves[low.fewer[i]].block; };
    if (kSize == 0) return chooseInBlock<kRoom>(block);
    if (kSize == 1 || low.faces == 1) return chooseInBlock<kRoom>(block, without(0));
    if (kSize == 2 || low.faces == 2) return chooseInBlock<kRoom>(block, without(0), without(1));
    chooseInBlock<kRoom>(block, without(0), without(1), without(2));
  });
}

// The mean of the rolls' values, when all five dice are thrown.
template <class Vector>
Vector averageRolls(const Vector* nodes) {
  Vector total{};
  forBlocksOf<0, 1, 2, 3, 4, 5>([&]<int kRoom>(const Half& low) {
    constexpr int kWays = factorial(kDiceCount) / factorial(kRoom) / factorial(kDiceCount - kRoom);
    const Vector* const block = nodes + low.block;
    Vector sum = block[kKeepCount<kRoom>];
#pragma GCC unroll 64
    for (int high = kKeepCount<kRoom> + 1; high < kBlockSize<kRoom>; ++high) {
      sum += block[high] * static_cast<float>(kHalves[high].orders);
    }
    total += sum * static_cast<float>(kWays * low.orders);
  });
  return total / (6.0F * 6 * 6 * 6 * 6);
}

// Gives each roll the worth of its best box. `upper` holds what each upper move is worth, and
// `bestLower(rank)` is the best that the lower boxes offer.
template <class Vector>
void chooseBoxes(Vector* nodes, const Vector* upper, auto bestLower) {
  const auto bestOf = [&](const Half& half, Face firstFace) {
    const auto of = [&](int i) { return upper[upperMove(firstFace + i, half.count[i])]; };
    return larger(larger(of(0), of(1)), of(2));
  };
  Vector bestHigh[kHalfCount];
#pragma GCC unroll 64
  for (int high = 0; high < kHalfCount; ++high) bestHigh[high] = bestOf(kHalves[high], 4);
  fillRolls(nodes, [&](const Half& low) {
    return [&, bestLow = bestOf(low, 1)](int high, int rank) {
      return larger(bestLower(rank), larger(bestHigh[high], bestLow));
    };
  });
}

}  // namespace yams::solver
