#include "core/solver/turn_advice.hpp"

#include <algorithm>

namespace yams::solver {

std::vector<Option> advise(const TurnPlan& plan, const Position& position) {
  std::vector<Option> options = plan.options(position);
  const double best = plan.ofRoll(position);
  for (Option& option : options) {
    option.cost = option.expected >= best - plan.tolerance() ? 0 : best - option.expected;
  }
  // "Within the tolerance" is not transitive, so it cannot be the order of a std::sort.
  for (auto rest = options.begin(); rest != options.end(); ++rest) {
    double least = rest->cost;
    for (auto option = rest; option != options.end(); ++option)
      least = std::min(least, option->cost);
    const double tied = least == 0 ? 0 : least + plan.tolerance();
    const auto next = std::find_if(rest, options.end(), [&](auto& o) { return o.cost <= tied; });
    const Option chosen = *next;
    std::move_backward(rest, next, next + 1);
    *rest = chosen;
  }
  return options;
}

std::vector<Option> advise(const Worth& worth, const Position& position) {
  return advise(TurnPlan(worth, position.sheet), position);
}

}  // namespace yams::solver
