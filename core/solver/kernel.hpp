// The solver's kernel: one turn of best play, for as many cards at once as a vector has lanes.
// The cards of a row with the same number of open upper boxes all take the same steps.
#pragma once

#include <utility>

#include "core/solver/isa/permute.hpp"
#include "core/solver/passes.hpp"
#include "core/solver/row.hpp"
#include "core/yams/hand.hpp"

namespace yams::solver {

template <class Vector>
Vector gather(const float* from, const Slot* slots) {
  return [&]<std::size_t... kLanes>(std::index_sequence<kLanes...>) {
    return Vector{from[slots[kLanes]]...};
  }
  (std::make_index_sequence<kLaneCount<Vector>>{});
}

// A turn is valued as a difference from one of its futures, as small sums lose less to rounding.
template <class Vector>
Vector baselineOf(const Row& row, int slot) {
  if (!row.futures.empty()) return load<Vector>(row.futures[0] + slot) + row.lift;
  return gather<Vector>(row.slots, row.upper->groups()[slot / kMaxLanes].usual + slot % kMaxLanes);
}

// Gives each upper move its worth, less the baseline. Each lane's move leads to a slot of its own.
template <class Vector>
void valueUpperMoves(const Row& row, int slot, Vector baseline, Vector* values) {
  const UpperStates::Group& group = row.upper->groups()[slot / kMaxLanes];
  const int lane = slot % kMaxLanes;
  BoxSet::Bits openInAnyLane = 0;
  for (int i = 0; i < kLaneCount<Vector>; ++i) openInAnyLane |= group.open[lane + i];

  for (Face face = 1; face <= kFaceCount; ++face) {
    const bool open = BoxSet::fromBits(openInAnyLane).contains(upperBox(face));
    for (int count = 0; count <= kDiceCount; ++count) {
      const int move = upperMove(face, count);
      values[move] = open ? gather<Vector>(row.slots, opaque(group.next[move] + lane)) - baseline +
                                row.upper->points()[move]
                          : Vector{} + kClosed;
    }
  }
}

// The same for a wide vector.
template <class Vector>
requires(kLaneCount<Vector> >= kLeastWindowLanes) void valueUpperMoves(const Row& row, int slot,
                                                                       Vector baseline,
                                                                       Vector* values) {
  for (int move = 0; move < kUpperMoveCount; ++move) values[move] = Vector{} + kClosed;
  const float* const slots = row.slots;
  const float* const points = row.upper->points();
  for (const Window& window : row.windows->of(slot / kLaneCount<Vector>)) {
    permuteInto(values[window.move], load<Vector>(slots + window.first), window.places,
                [&](Vector future) { return future - baseline + points[window.move]; });
  }
}

// Runs the row's program.
template <class Vector>
void valueLowerBoxes(const Row& row, int slot, Vector baseline, Vector* values) {
  values[kClosedValue] = Vector{} + kClosed;
  Vector* next = values + kFirstFuture;
  for (const float* future : row.futures) *next++ = load<Vector>(future + slot) - baseline;
  next = values + kFirstStep;
  for (const Step& step : row.steps) {
    *next++ = larger(values[step.best], values[step.future] + step.points);
  }
}

template <class Vector>
void solveSlots(const Row& row, int begin, int end) {
  Vector values[kMaxValues];
  alignas(64) Vector nodes[kNodeCount];  // On a cache line.
  const Vector* bestLower[kRollCount];
  for (int rank = 0; rank < kRollCount; ++rank) bestLower[rank] = values + row.bestLower[rank];

  for (int slot = begin; slot < end; slot += kLaneCount<Vector>) {
    const auto baseline = baselineOf<Vector>(row, slot);
    valueUpperMoves(row, slot, baseline, values);
    valueLowerBoxes(row, slot, baseline, values);
    chooseBoxes(nodes, values, [&](std::size_t rank) { return *bestLower[rank]; });
    for (const Joker& joker : row.jokers) {
      const auto isOpen = values[joker.ownMove] > kClosed / 2;
      nodes[joker.roll] = isOpen ? values[joker.ifOpen] : values[joker.ifClosed];
    }
    for (int reroll = 1; reroll < opaque(kMaxRolls); ++reroll) {
      averageKeeps(nodes);
      chooseKeeps(nodes);
    }
    store(row.slots + slot, averageRolls(nodes) + baseline);
  }
}

}  // namespace yams::solver
