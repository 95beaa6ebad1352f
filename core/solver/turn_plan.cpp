#include "core/solver/turn_plan.hpp"

#include <cstring>
#include <utility>

#include "core/solver/passes.hpp"

namespace yams::solver {
namespace {

// A choice is the node of the dice to keep, or kNodeCount plus the index of an ending. It rides in
// the last bits of its worth, so a pass that finds the best worth also finds the best choice.
constexpr std::uint64_t kChoiceMask = (1U << 10) - 1;

std::uint64_t bitsOf(double worth) {
  std::uint64_t bits = 0;
  std::memcpy(&bits, &worth, sizeof bits);
  return bits;
}

double tagged(double worth, unsigned choice) {
  assert(choice <= kChoiceMask);
  const std::uint64_t bits = (bitsOf(worth) & ~kChoiceMask) | choice;
  std::memcpy(&worth, &bits, sizeof bits);
  return worth;
}

int choiceIn(double worth) { return static_cast<int>(bitsOf(worth) & kChoiceMask); }

// A keep, and the nodes that one more die leads to.
struct Link {
  Node keep;
  std::array<Node, kFaceCount> more;
};

// Each keep comes after its parts.
const std::vector<Link>& links() {
  static const std::vector<Link> kLinks = [] {
    std::vector<Link> all;
    for (Node node = 0; node < kNodeCount; ++node) {
      if (lattice().dice(node).isWholeRoll()) continue;
      Link& link = all.emplace_back(Link{node, {}});
      for (Face face = 1; face <= kFaceCount; ++face) {
        Dice dice = lattice().dice(node);
        dice.add(face);
        link.more[face - 1] = nodeOf(dice);
      }
    }
    return all;
  }();
  return kLinks;
}

// Moves the probability of each keep to the rolls that it leads to.
void rollOthers(std::array<double, kNodeCount>& chances) {
  for (const Link& link : links()) {
    const double share = chances[link.keep] * (1.0 / kFaceCount);
    for (const Node more : link.more) chances[more] += share;
  }
}

}  // namespace

TurnPlan::TurnPlan(const BoxScores& boxScores, const CardState& card, const Goal& goal)
    : endings_(boxScores, card) {
  std::vector<double> worths(endings_.size());
  for (int i = 0; i < endings_.size(); ++i) worths[i] = tagged(goal(endings_[i]), kNodeCount + i);
  nodes_[0] = {};
  endings_.choose(worths.data(), nodes_[0].data());
  for (int rerolls = 1; rerolls <= kMaxRerolls; ++rerolls) {
    Nodes& nodes = nodes_[rerolls] = nodes_[rerolls - 1];
    averageKeeps(nodes.data());
    // Rolling again must gain something, or a player would roll a die that cannot matter.
    for (const Link& link : links()) {
      nodes[link.keep] = tagged(nodes[link.keep] - kTolerance, link.keep);
    }
    chooseKeeps(nodes.data());
  }
}

Action TurnPlan::best(const Dice& dice, int rerolls) const {
  const int choice = choiceIn(nodes_[rerolls][nodeOf(dice)]);
  if (choice < kNodeCount) return Keep{lattice().dice(choice)};
  return Score{endings_[choice - kNodeCount].box};
}

std::vector<double> TurnPlan::chances() const {
  std::vector<double> ofEnding(endings_.size());
  Nodes kept{};
  kept[nodeOf({})] = 1;
  for (int rerolls = kMaxRerolls; rerolls >= 0; --rerolls) {
    Nodes rolled = std::exchange(kept, {});
    rollOthers(rolled);
    for (const Node roll : lattice().rolls()) {
      const int choice = choiceIn(nodes_[rerolls][roll]);
      (choice < kNodeCount ? kept[choice] : ofEnding[choice - kNodeCount]) += rolled[roll];
    }
  }
  return ofEnding;
}

}  // namespace yams::solver
