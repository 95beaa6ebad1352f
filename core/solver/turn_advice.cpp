#include "core/solver/turn_advice.hpp"

#include <algorithm>

namespace yams::solver {
namespace {

// In the order in which ties are broken.
std::vector<Option> optionsOf(const TurnValues& turn, const Dice& dice, int rerolls) {
  std::vector<Option> options;
  options.reserve(kMaxSolvedBoxes + (1 << kDiceCount));
  for (const Box box : turn.rules().allowedBoxes(turn.card(), dice)) {
    options.push_back({Score{box}, turn.ofBox(dice, box), 0});
  }
  if (rerolls == 0) return options;
  for (const Node keep : lattice().keepsOf(nodeOf(dice))) {
    const Dice& kept = lattice().dice(keep);
    options.push_back({Keep{kept}, turn.ofKeep(kept, rerolls), 0});
  }
  return options;
}

}  // namespace

std::vector<Option> advise(const TurnValues& turn, const Dice& dice, int rerolls) {
  std::vector<Option> options = optionsOf(turn, dice, rerolls);
  const double best = turn.ofRoll(dice, rerolls);
  for (Option& option : options) {
    option.cost = option.expected >= best - kTolerance ? 0 : best - option.expected;
  }
  // "Within the tolerance" is not transitive, so it cannot be the order of a std::sort.
  for (auto rest = options.begin(); rest != options.end(); ++rest) {
    double least = rest->cost;
    for (auto option = rest; option != options.end(); ++option)
      least = std::min(least, option->cost);
    const double tied = least == 0 ? 0 : least + kTolerance;
    const auto next = std::find_if(rest, options.end(), [&](auto& o) { return o.cost <= tied; });
    const Option chosen = *next;
    std::move_backward(rest, next, next + 1);
    *rest = chosen;
  }
  return options;
}

std::vector<Option> advise(const Table& table, const Position& position) {
  return advise(TurnValues(table, position.card), position.dice, position.rerolls);
}

}  // namespace yams::solver
