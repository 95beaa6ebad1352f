// The states of a card's upper section, each with its slot in a row of the table.
//
// A state is the open upper boxes and the subtotal. Only subtotals that can occur have a slot.
// Those that can no longer reach the bonus all have one future, so they share a slot; those that
// have reached it share another, which is worth the same plus the bonus and needs no solving. Under
// a bonus that grows, each of those keeps a slot of its own.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "core/rules/rules.hpp"

namespace yams::solver {

using Slot = std::uint16_t;

// The widest vector. Each level of slots starts at a multiple of it.
inline constexpr int kMaxLanes = 16;

// An upper move fills the box of a face with so many dice of that face.
inline constexpr int kUpperMoveCount = kFaceCount * (kDiceCount + 1);
constexpr int upperMove(Face face, int count) { return (face - 1) * (kDiceCount + 1) + count; }

// What a closed box is worth: less than any choice, yet safe to compute with.
inline constexpr float kClosed = -1e9F;

// Whether filling the upper boxes that are not in `open` can give this subtotal.
bool canOccur(const Rules& rules, BoxSet open, int subtotal);

class UpperStates {
 public:
  // The slots to solve that have the same number of open boxes, and so do not depend on each other.
  struct Level {
    int begin;
    int end;
  };

  // Where the upper moves lead from kMaxLanes consecutive slots.
  struct Group {
    Slot next[kUpperMoveCount][kMaxLanes];
    Slot usual[kMaxLanes];         // Where three dice in one of the open boxes lead.
    std::uint8_t open[kMaxLanes];  // As the bits of a BoxSet.
  };

  explicit UpperStates(const Rules& rules);

  int slotCount() const { return closedSlot() + 1; }
  const Level& level(int openCount) const { return levels_[openCount]; }
  const Group* groups() const { return groups_.data(); }

  // What each upper move writes in its box.
  const float* points() const { return points_.data(); }

  // For a subtotal that can occur. Only the upper boxes of `open` count.
  Slot slotOf(BoxSet open, int subtotal) const {
    if (subtotal >= settled_) return earnedSlot(open);
    return slots_[open.upper().bits() * settled_ + subtotal];
  }
  Slot lostSlot(BoxSet open) const { return lostSlots_[open.upper().bits()]; }
  Slot earnedSlot(BoxSet open) const {
    return levels_.back().end + kMaxLanes + open.upper().bits();
  }

  // One subtotal for all those with the same points to come.
  int representative(BoxSet open, int subtotal) const;

  // Gives the slots that have no open box their worth once the game is over.
  void writeFinalBonuses(const Rules& rules, float sweetener, float* slots) const;

  // Where a move into a closed box leads. It holds kClosed.
  Slot closedSlot() const { return earnedSlot({}) + kSetCount; }

  // Each set of upper boxes is BoxSet::fromBits of a number below this.
  static constexpr BoxSet::Bits kSetCount = 1U << kFaceCount;

 private:
  struct State;

  void addStates(BoxSet open, std::vector<State>& states);
  void link(int slot, const State& state);

  std::array<float, kUpperMoveCount> points_{};
  int threshold_;
  int settled_;  // The subtotal from which the bonus pays no more.
  std::array<Level, kFaceCount + 1> levels_{};
  std::array<Slot, kSetCount> lostSlots_{};
  std::vector<Slot> slots_;
  std::vector<Group> groups_;
};

}  // namespace yams::solver
