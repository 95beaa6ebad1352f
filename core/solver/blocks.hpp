// How a pass walks the lattice: block by block, with the same code for all blocks of a shape.
//
// The loops within a block are unrolled, so its nodes meet in registers and at fixed offsets. The
// loop over blocks is not: unrolled, a turn overflows the instruction cache and runs slower.
#pragma once

#include <array>
#include <cstdint>

#include "core/solver/lanes.hpp"
#include "core/solver/lattice.hpp"

#if defined(__OPTIMIZE_SIZE__)
#define YAMS_UNROLL
#else
#define YAMS_UNROLL _Pragma("GCC unroll 64")
#endif

namespace yams::solver {

// The same value, which the optimiser now knows nothing about. So it copies no loop that this
// bounds, and addresses a whole block from the one register that holds this.
template <class Value>
Value opaque(Value value) {
  asm("" : "+r"(value));
  return value;
}

// Where a block and its neighbours are. Offsets in bytes spare the hot loops a shift for each.
struct BlockLinks {
  std::uint16_t own;
  std::array<std::uint16_t, kHalfFaces> more;
  std::array<std::uint16_t, kHalfFaces> fewer;
  float orders;  // In how many ways the low dice can fall among all five.
};

inline constexpr int kAnyFaces = -1;

// The blocks whose low half leaves room for kRoom dice and shows kFaces different faces.
template <int kNodeBytes, int kRoom, int kFaces>
inline constexpr auto kBlocks = [] {
  constexpr int kSize = kDiceCount - kRoom;
  constexpr int kPlacings = factorial(kDiceCount) / factorial(kSize) / factorial(kRoom);
  struct {
    std::array<BlockLinks, firstHalf(kSize + 1) - firstHalf(kSize)> links{};
    int count = 0;
  } blocks;
  for (int low = firstHalf(kSize); low < firstHalf(kSize + 1); ++low) {
    const Half& half = kHalves[low];
    if (kFaces != kAnyFaces && half.faces != kFaces) continue;
    BlockLinks& links = blocks.links[blocks.count++];
    links.own = half.block * kNodeBytes;
    for (int i = 0; i < kHalfFaces; ++i) {
      links.more[i] = kRoom == 0 ? 0 : kHalves[half.more[i]].block * kNodeBytes;
      links.fewer[i] = kHalves[half.fewer[i]].block * kNodeBytes;
    }
    links.orders = static_cast<float>(half.orders * kPlacings);
  }
  return blocks;
}();

// Its keeps come first, then its rolls. A node's place in it is the number of its high half.
template <class Vector, int kRoom, int kFaces>
struct Block {
  static constexpr int kKeepCount = firstHalf(kRoom);
  static constexpr int kSize = firstHalf(kRoom + 1);

  Vector* at(unsigned bytes) const {
    return opaque(reinterpret_cast<Vector*>(reinterpret_cast<char*>(nodes) + bytes));
  }

  // The mean over adding one die. `inBlock` has the values of this block's larger nodes.
  Vector meanOfMore(int high, const Vector* inBlock) const {
    const auto& next = kHalves[high].more;
    const Vector lows = more[0][high] + more[1][high] + more[2][high];
    const Vector highs = inBlock[next[0]] + inBlock[next[1]] + inBlock[next[2]];
    return (lows + highs) * (1.0F / kFaceCount);
  }

  // The best of a node and those with one die fewer. `inBlock` has this block's smaller nodes.
  Vector bestOfFewer(int high, const Vector* inBlock) const {
    static_assert(kFaces != kAnyFaces);
    const Half& half = kHalves[high];
    Vector best = own[high];
    YAMS_UNROLL
    for (int i = 0; i < kHalfFaces; ++i) {
      if (i < kFaces) best = larger(fewer[i][high], best);
    }
    YAMS_UNROLL
    for (int i = 0; i < kHalfFaces; ++i) {
      if (i < half.faces) best = larger(inBlock[half.fewer[i]], best);
    }
    return best;
  }

  Vector* nodes;
  const BlockLinks& links;
  Vector* own = at(links.own);
  const Vector* more[kHalfFaces] = {at(links.more[0]), at(links.more[1]), at(links.more[2])};
  const Vector* fewer[kHalfFaces] = {at(links.fewer[0]), at(links.fewer[1]), at(links.fewer[2])};
};

template <int kRoom, int kFaces, class Vector>
void forBlocksOfShape(Vector* nodes, auto visit) {
  constexpr auto& kShape = kBlocks<sizeof(Vector), kRoom, kFaces>;
  if constexpr (kShape.count > 0) {
    for (int i = 0; i < kShape.count; ++i) {
      visit(Block<Vector, kRoom, kFaces>{nodes, kShape.links[i]});
    }
  }
}

// Visits the blocks that leave room for so many dice, in that order.
template <int... kRooms>
void forBlocks(auto* nodes, auto visit) {
  (forBlocksOfShape<kRooms, kAnyFaces>(nodes, visit), ...);
}

// The same, for a visit that looks at the blocks with one die fewer.
template <int... kRooms>
void forBlocksByFaces(auto* nodes, auto visit) {
  ((forBlocksOfShape<kRooms, 0>(nodes, visit), forBlocksOfShape<kRooms, 1>(nodes, visit),
    forBlocksOfShape<kRooms, 2>(nodes, visit), forBlocksOfShape<kRooms, 3>(nodes, visit)),
   ...);
}

}  // namespace yams::solver
