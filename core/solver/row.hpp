// A row of the table holds the cards that share a lower section: one slot for each upper state.
//
// The rules reach the kernel as a short program for the row, which finds the best lower box once
// for each class of rolls that score alike. It works on numbered values: first the worth of each
// upper move, then kClosed, then the future in each row that a lower box leads to, then the result
// of each step.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/solver/lattice.hpp"
#include "core/solver/upper_states.hpp"
#include "core/solver/windows.hpp"

namespace yams::solver {

using ValueId = std::uint16_t;

inline constexpr ValueId kClosedValue = kUpperMoveCount;
inline constexpr ValueId kFirstFuture = kClosedValue + 1;

// A lower box leads to one row, or to two if its score arms the joker's extra.
inline constexpr ValueId kFirstStep = kFirstFuture + kMaxLowerBoxes + 1;
inline constexpr int kMaxValues =
    kFirstStep + kMaxLowerBoxes * kRollCount + kFaceCount * (kMaxBoxes + 1);

// The better of `best`, and `points` on top of `future`.
struct Step {
  ValueId best;
  ValueId future;
  float points;
};

// A roll whose boxes depend on whether its own upper box is open.
struct Joker {
  Node roll;
  ValueId ownMove;
  ValueId ifOpen;
  ValueId ifClosed;
};

struct Row {
  float* slots;
  const UpperStates* upper;
  const Windows* windows;
  std::vector<const float*> futures = {};
  std::vector<Step> steps = {};
  std::array<ValueId, kRollCount> bestLower{};  // By the roll's rank.
  std::vector<Joker> jokers = {};
  float lift = 0;  // About how much more than its first future a slot is worth, if that is a lot.
};

class Table;

// The program for the row of `card`, whose results go to `slots`.
Row planRow(const Table& table, const Windows& windows, const CardState& card, float* slots);

}  // namespace yams::solver
