#include "core/bots/endgame.hpp"

#include <algorithm>

#include "core/base/random.hpp"
#include "core/bots/representative.hpp"
#include "core/solver/turn_plan.hpp"

namespace yams::solver {

double Endgame::chanceOf(const Sheet& own, const Sheet& rival, int lead) const {
  if (own.isFull() && rival.isFull()) return lead == 0 ? 0.5 : static_cast<double>(lead > 0);
  if (own.isFull()) return 1 - chanceOf(rival, own, -lead);

  const Rules& rules = worth_->rules();
  const Representative first = representativeOf(rules, own);
  const Representative second = representativeOf(rules, rival);
  const int sureLead = lead + first.certain - second.certain;
  const std::uint64_t key =
      derive(derive(digestOf(rules, first.sheet), digestOf(rules, second.sheet)), sureLead);
  for (const Endgame* place = this; place != nullptr; place = place->known_) {
    if (const double* found = place->made_.find(key)) return *found;
  }
  const TurnPlan plan(*worth_, first.sheet, [&](const Ending& ending, double) {
    return 1 - chanceOf(second.sheet, first.sheet.after(ending), -sureLead - ending.gain);
  });
  bytes_.fetch_add(LazyMap<double>::entrySize(), std::memory_order_relaxed);
  return made_.keep(key, std::clamp(plan.mean(), 0.0, 1.0));
}

}  // namespace yams::solver
