#include "core/solver/lattice.hpp"

#include <algorithm>

#include <gmock/gmock.h>

namespace yams::solver {
namespace {

TEST(Lattice, EachMultisetHasItsOwnNode) {
  for (Node node = 0; node < kNodeCount; ++node) EXPECT_EQ(nodeOf(lattice().dice(node)), node);
  EXPECT_EQ(nodeOf({6, 2, 6, 1}), nodeOf({1, 2, 6, 6}));
}

TEST(Lattice, ARollKeepsEachOfItsPartsOnceAndTheLargestFirst) {
  for (const Node roll : lattice().rolls()) {
    const Dice& dice = lattice().dice(roll);
    ASSERT_TRUE(dice.isWholeRoll());
    std::vector<Node> parts;
    for (Node node = 0; node < roll; ++node) {
      if (dice.contains(lattice().dice(node))) parts.push_back(node);
    }
    const std::vector<Node> keeps(lattice().keepsOf(roll).begin(), lattice().keepsOf(roll).end());
    EXPECT_THAT(keeps, testing::UnorderedElementsAreArray(parts));
    EXPECT_TRUE(std::is_sorted(keeps.begin(), keeps.end(), [](Node a, Node b) {
      return lattice().dice(a).size() > lattice().dice(b).size();
    }));
  }
}

}  // namespace
}  // namespace yams::solver
