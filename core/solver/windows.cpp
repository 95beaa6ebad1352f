#include "core/solver/windows.hpp"

#include <algorithm>
#include <array>

namespace yams::solver {

Windows::Windows(const UpperStates& upper, int laneCount) {
  if (laneCount < kLeastWindowLanes) return;
  const int end = upper.level(kFaceCount).end;
  all_.reserve(end / laneCount * kUpperMoveCount);
  for (int slot = 0; slot < end; slot += laneCount) {
    const UpperStates::Group& group = upper.groups()[slot / kMaxLanes];
    for (int move = 0; move < kUpperMoveCount; ++move) {
      cover(move, group.next[move] + slot % kMaxLanes, laneCount, upper.closedSlot());
    }
    starts_.push_back(static_cast<int>(all_.size()));
  }
}

// The closed slot is a row's last. It needs no window, and no window goes beyond it.
void Windows::cover(int move, const Slot* next, int laneCount, Slot closed) {
  std::array<Slot, kMaxLanes> left{};
  left.fill(closed);
  std::copy_n(next, laneCount, left.begin());
  for (;;) {
    Slot least = closed;
    for (const Slot slot : left) least = std::min(least, slot);
    if (least == closed) return;
    Window window{std::min<Slot>(least, closed - laneCount), static_cast<std::uint16_t>(move), {}};
    for (int lane = 0; lane < kMaxLanes; ++lane) {
      const Slot place = left[lane] - window.first;
      const bool within = place < static_cast<Slot>(laneCount);
      window.places[lane] = static_cast<std::int8_t>(within ? place : Window::kElsewhere);
      left[lane] = within ? closed : left[lane];
    }
    all_.push_back(window);
  }
}

}  // namespace yams::solver
