// The solver's kernel: one turn of best play, for as many cards at once as a vector has lanes.
// The cards of a row with the same number of open upper boxes all take the same steps.
#pragma once

#include <utility>

#include "core/solver/passes.hpp"
#include "core/solver/row.hpp"
#include "core/yams/hand.hpp"

namespace yams::solver {

template <class Vector, int... kLanes>
Vector gather(const float* from, const Slot* slots, std::integer_sequence<int, kLanes...>) {
  return Vector{from[slots[kLanes]]...};
}

// Reads what follows each box, less a baseline that it returns. Sums of small numbers lose less to
// rounding, which is what lets single precision do.
template <class Vector>
Vector loadFutures(const Row& row, int slot, Vector* values) {
  constexpr auto kLanes = std::make_integer_sequence<int, kLaneCount<Vector>>{};
  const UpperStates::Group& group = row.upper->groups()[slot / kMaxLanes];
  const int lane = slot % kMaxLanes;
  BoxSet::Bits open = 0;
  for (int i = 0; i < kLaneCount<Vector>; ++i) open |= group.open[lane + i];

  Vector baseline{};
  for (const float* future : row.futures) baseline = larger(baseline, load<Vector>(future + slot));
  for (int id = 0; id <= kClosedValue; ++id) values[id] = Vector{} + kClosed;
  for (const Box box : BoxSet::fromBits(open)) {
    const int move = upperMove(faceOf(box), 0);
    values[move] = gather<Vector>(row.slots, group.next[move] + lane, kLanes);
    baseline = larger(baseline, values[move]);
  }

  for (const Box box : BoxSet::fromBits(open)) {
    for (int count = 0; count <= kDiceCount; ++count) {
      const int move = upperMove(faceOf(box), count);
      if (count > 0) values[move] = gather<Vector>(row.slots, group.next[move] + lane, kLanes);
      values[move] = values[move] - baseline + row.upper->points()[move];
    }
  }
  Vector* next = values + kFirstFuture;
  for (const float* future : row.futures) *next++ = load<Vector>(future + slot) - baseline;
  return baseline;
}

// Gives each roll the worth of its best box.
template <class Vector>
void scoreRolls(const Row& row, Vector* values, Vector* nodes) {
  Vector* next = values + kFirstStep;
  for (const Step& step : row.steps) {
    *next++ = larger(values[step.best], values[step.future] + step.points);
  }
  chooseBoxes(nodes, values, [&](int rank) { return values[row.bestLower[rank]]; });
  for (const Joker& joker : row.jokers) {
    const auto isOpen = values[joker.ownMove] > kClosed / 2;
    nodes[joker.roll] = isOpen ? values[joker.ifOpen] : values[joker.ifClosed];
  }
}

template <class Vector>
void solveSlots(const Row& row, int begin, int end) {
  Vector values[kMaxValues];
  Vector nodes[kNodeCount];
  for (int slot = begin; slot < end; slot += kLaneCount<Vector>) {
    const Vector baseline = loadFutures(row, slot, values);
    scoreRolls(row, values, nodes);
#pragma GCC unroll 1
    for (int reroll = 1; reroll < kMaxRolls; ++reroll) {
      averageKeeps(nodes);
      chooseKeeps(nodes);
    }
    store(row.slots + slot, averageRolls(nodes) + baseline);
  }
}

}  // namespace yams::solver
