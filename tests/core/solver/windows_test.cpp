#include "core/solver/windows.hpp"

#include <vector>

#include <gtest/gtest.h>

#include "tests/support/random_rules.hpp"

namespace yams::solver {
namespace {

// Where the windows say that each move leads from one slot.
std::vector<int> nextByWindows(const UpperStates& upper, const Windows& windows, int laneCount,
                               int slot) {
  std::vector<int> next(kUpperMoveCount, upper.closedSlot());
  for (const Window& window : windows.of(slot / laneCount)) {
    EXPECT_LE(window.first + laneCount, upper.slotCount());
    const int place = window.places[slot % laneCount];  // NOLINT(bugprone-signed-char-misuse)
    EXPECT_LT(place, laneCount);
    if (place != Window::kElsewhere) next[window.move] = window.first + place;
  }
  return next;
}

TEST(Windows, LeadEachLaneWhereItsMoveDoesAndStayInTheRow) {
  test::Random random(3);
  for (int i = 0; i < 6; ++i) {
    const UpperStates upper(test::randomRules(random));
    for (const int laneCount : {kLeastWindowLanes, kMaxLanes}) {
      const Windows windows(upper, laneCount);
      for (int slot = 0; slot < upper.level(kFaceCount).end; ++slot) {
        std::vector<int> next;
        for (const auto& ofMove : upper.groups()[slot / kMaxLanes].next) {
          next.push_back(ofMove[slot % kMaxLanes]);
        }
        ASSERT_EQ(nextByWindows(upper, windows, laneCount, slot), next) << i << ", " << slot;
      }
    }
  }
}

}  // namespace
}  // namespace yams::solver
