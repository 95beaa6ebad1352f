// TurnPlan::chances: probability flows through the lattice, down to the keep that each roll
// chooses, and up again as the other dice are rolled.
#include <cassert>
#include <utility>

#include "core/solver/turn_passes.hpp"
#include "core/solver/turn_plan.hpp"

namespace yams::solver {
namespace {

using NodeChances = std::array<double, kNodeCount>;

// The nodes with one die more, and with one die fewer.
struct Neighbours {
  bool isRoll = false;
  std::uint8_t fewerCount = 0;
  std::array<Node, kFaceCount> more{};
  std::array<Node, kDiceCount> fewer{};
};

const std::vector<Neighbours>& neighbours() {
  static const std::vector<Neighbours> kAll = [] {
    std::vector<Neighbours> all(kNodeCount);
    for (Node node = 0; node < kNodeCount; ++node) {
      all[node].isRoll = lattice().dice(node).isWholeRoll();
      for (Face face = 1; face <= kFaceCount && !all[node].isRoll; ++face) {
        Dice dice = lattice().dice(node);
        dice.add(face);
        Neighbours& larger = all[all[node].more[face - 1] = nodeOf(dice)];
        larger.fewer[larger.fewerCount++] = node;
      }
    }
    return all;
  }();
  return kAll;
}

// Moves the probability of each keep to the rolls that it leads to.
void rollOthers(NodeChances& chances) {
  const Neighbours* next = neighbours().data();
  for (int node = 0; node < kNodeCount; ++node) {
    if (next[node].isRoll || chances[node] == 0) continue;
    const double share = std::exchange(chances[node], 0) * (1.0 / kFaceCount);
    for (const Node more : next[node].more) chances[more] += share;
  }
}

const NodeChances& chancesOfAllFive() {
  static const NodeChances kChances = [] {
    NodeChances chances{};
    chances[nodeOf({})] = 1;
    rollOthers(chances);
    return chances;
  }();
  return kChances;
}

}  // namespace

class TurnPlan::Flow {
 public:
  explicit Flow(const TurnPlan& plan) : plan_(plan), ofEnding_(plan.endings_.size()) {}

  std::vector<double> run() && {
    const Nodes first = plan_.firstChoices();
    NodeChances kept = chancesOfAllFive();
    choose(first, kept);
    stop(kNoCall, Throw::First, kept);

    // A keep is made with a call only where that gains something.
    for (int call = kNoCall; call < std::ssize(plan_.calls_); ++call) {
      NodeChances own{};
      for (int node = 0; node < kNodeCount; ++node) {
        if (kept[node] > 0 && plan_.keepOf(call, kMaxRerolls, node) >= first[node] - tolerance()) {
          own[node] = std::exchange(kept[node], 0);
        }
      }
      for (int rerolls = kMaxRerolls - 1; rerolls >= 0; --rerolls) reroll(call, rerolls, own);
    }
    end(Throw::Part, stoppedAnyhow_);
    return std::move(ofEnding_);
  }

  std::vector<double> runFrom(Node keep, int call, int rerollsLeft) && {
    NodeChances kept{};
    kept[keep] = 1;
    for (int rerolls = rerollsLeft - 1; rerolls >= 0; --rerolls) reroll(call, rerolls, kept);
    end(Throw::Part, stoppedAnyhow_);
    return std::move(ofEnding_);
  }

 private:
  float tolerance() const { return static_cast<float>(plan_.tolerance_); }

  // From the chances of the keeps before a roll, to those of the keeps after it.
  void reroll(int call, int rerolls, NodeChances& kept) {
    const bool mindsDry = call == kNoCall && plan_.endings_.offers(ColumnDice::Dry);
    const double ofAllFive = mindsDry ? std::exchange(kept[nodeOf({})], 0) : 0;
    rollOthers(kept);
    play(call, rerolls, Throw::Part, kept);
    if (ofAllFive == 0) return;
    NodeChances dry = chancesOfAllFive();
    for (double& chance : dry) chance *= ofAllFive;
    play(call, rerolls, Throw::AllFive, dry);
    for (int node = 0; node < kNodeCount; ++node) kept[node] += dry[node];
  }

  void play(int call, int rerolls, Throw thrown, NodeChances& chances) {
    if (rerolls > 0) {
      Nodes values;
      for (int node = 0; node < kNodeCount; ++node) values[node] = plan_.keepOf(call, 1, node);
      if (thrown == Throw::AllFive) plan_.stop(thrown, values);
      choose(values, chances);
    }
    stop(call, thrown, chances);
  }

  // Moves each roll's probability to its best keep, unless stopping is as good.
  void choose(const Nodes& values, NodeChances& chances) const {
    Nodes best = values;
    turn::chooseKeeps(best.data());
    const Neighbours* next = neighbours().data();
    for (int node = kNodeCount - 1; node > 0; --node) {
      if (chances[node] == 0 || values[node] >= best[node] - tolerance()) continue;
      const Node* part = next[node].fewer.data();
      while (best[*part] < best[node]) ++part;
      chances[*part] += std::exchange(chances[node], 0);
    }
  }

  // Takes out the probability that is still on the rolls.
  void stop(int call, Throw thrown, NodeChances& chances) {
    if (call == kNoCall && plan_.endings_.mindsThrow()) return end(thrown, chances);
    const auto rolls = lattice().rolls();
    for (int rank = 0; rank < kRollCount; ++rank) {
      double& to = call == kNoCall
                       ? stoppedAnyhow_[rolls[rank]]
                       : ofEnding_[plan_.endings_.outcomeOf(plan_.offerOf(call), rank).ending];
      to += std::exchange(chances[rolls[rank]], 0);
    }
  }

  void end(Throw thrown, NodeChances& chances) {
    const float* worths = plan_.relative_.data();
    for (const Node roll : lattice().rolls()) {
      if (chances[roll] == 0) continue;
      int best = 0;
      float toBeat = kClosed;
      plan_.endings_.forEachOutcome(roll, thrown, [&](Endings::Outcome outcome) {
        const bool better = worths[outcome.ending] > toBeat;
        best = better ? outcome.ending : best;
        toBeat = better ? worths[outcome.ending] + tolerance() : toBeat;
      });
      ofEnding_[best] += std::exchange(chances[roll], 0);
    }
  }

  const TurnPlan& plan_;
  std::vector<double> ofEnding_;
  NodeChances stoppedAnyhow_{};  // On a sheet that does not mind how the dice came.
};

std::vector<double> TurnPlan::chances() const {
  assert(endings_.grain() == Grain::Scores);
  return Flow(*this).run();
}

std::vector<double> TurnPlan::chancesAfter(const Keep& keep, const Position& position) const {
  assert(endings_.grain() == Grain::Scores && position.rerolls > 0);
  return Flow(*this).runFrom(nodeOf(keep.dice), callIn(position), position.rerolls);
}

}  // namespace yams::solver
