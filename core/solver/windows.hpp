// How wide vectors fetch the slots that an upper move leads to. Neighbouring slots mostly lead to
// neighbouring slots, so one load and one permutation serve most lanes, in place of a load for
// each.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/solver/upper_states.hpp"

namespace yams::solver {

// Narrower vectors gain nothing by it.
inline constexpr int kLeastWindowLanes = 8;

// As many consecutive slots as a vector has lanes.
struct Window {
  static constexpr std::int8_t kElsewhere = -1;

  Slot first;
  std::uint16_t move;
  std::int8_t places[kMaxLanes];  // For each lane, which of these slots its move leads to.
};

class Windows {
 public:
  Windows(const UpperStates& upper, int laneCount);

  // They cover every upper move that is open to the vector with this number.
  std::span<const Window> of(int vector) const {
    return {all_.data() + starts_[vector], all_.data() + starts_[vector + 1]};
  }

 private:
  void cover(int move, const Slot* next, int laneCount, Slot closed);

  std::vector<Window> all_;
  std::vector<int> starts_{0};
};

}  // namespace yams::solver
