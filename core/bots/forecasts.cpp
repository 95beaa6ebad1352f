#include "core/bots/forecasts.hpp"

#include <algorithm>
#include <limits>
#include <utility>
#include <vector>

#include "core/bots/representative.hpp"
#include "core/solver/passes.hpp"
#include "core/solver/turn_plan.hpp"

namespace yams::solver {
namespace {

// One target a lane.
using Targets = Lanes<4>;
constexpr int kTargetsAtOnce = kLaneCount<Targets>;

// What the allocator adds to a forecast's two blocks.
constexpr std::size_t kAllocatorBytes = 24;

// An ending, and the forecast of the sheet that it leaves.
struct Outcome {
  int least;
  const Distribution* rest;

  int most() const { return least + rest->most() - rest->least(); }
};

Outcome outcomeOf(const Forecasts& forecasts, const Endings& endings, int index) {
  const Forecast forecast = forecasts.of(endings.sheet().after(endings[index]));
  return {endings[index].gain + forecast.certain + forecast.rest.least(), &forecast.rest};
}

// Writes the odds of reaching each target from `first` on, every `stride` vectors.
void writeOddsOfReaching(const Outcome& outcome, int first, Targets* to, int stride) {
  const int least = outcome.least - first;
  int odds = Distribution::kCertain;
  for (int target = 0; odds > 0; ++target) {
    to[target / kTargetsAtOnce * stride][target % kTargetsAtOnce] = static_cast<float>(odds);
    if (target >= least) odds -= outcome.rest->weights()[target - least];
  }
}

Targets valueOfTurn(const Endings& endings, const Targets* worths) {
  Targets nodes[kNodeCount];
  endings.choose(worths, nodes);
  for (int reroll = 0; reroll < kMaxRerolls; ++reroll) {
    averageKeeps(nodes);
    chooseKeeps(nodes);
  }
  return averageRolls(nodes);
}

}  // namespace

Forecast Forecasts::of(const Sheet& sheet) const {
  const Representative same = representativeOf(worth_->rules(), sheet);
  return {same.certain, ofRepresentative(same.sheet)};
}

const Distribution& Forecasts::ofRepresentative(const Sheet& sheet) const {
  const std::uint64_t key = digestOf(worth_->rules(), sheet);
  for (const Forecasts* place = this; place != nullptr; place = place->known_) {
    if (const Distribution* found = place->made_.find(key)) return *found;
  }
  Distribution made;
  if (!sheet.isFull())
    made = aim_ == Aim::BestAverage ? forBestAverage(sheet) : forEachTarget(sheet);
  bytes_.fetch_add(
      made.weights().size_bytes() + LazyMap<Distribution>::entrySize() + kAllocatorBytes,
      std::memory_order_relaxed);
  return made_.keep(key, std::move(made));
}

Distribution Forecasts::forBestAverage(const Sheet& sheet) const {
  const TurnPlan plan(*worth_, sheet, forPoints);
  const std::vector<double> chances = plan.chances();
  std::vector<std::pair<Outcome, float>> outcomes;
  int least = std::numeric_limits<int>::max();
  int most = std::numeric_limits<int>::min();
  for (int i = 0; i < plan.endings().size(); ++i) {
    if (chances[i] <= 0) continue;
    const Outcome outcome = outcomeOf(*this, plan.endings(), i);
    outcomes.emplace_back(outcome, static_cast<float>(chances[i]));
    least = std::min(least, outcome.least);
    most = std::max(most, outcome.most());
  }
  std::vector<float> odds(most - least + 1);
  for (const auto& [outcome, chance] : outcomes) {
    float* to = &odds[outcome.least - least];
    for (const Distribution::Weight weight : outcome.rest->weights()) *to++ += chance * weight;
  }
  return Distribution(odds, least);
}

Distribution Forecasts::forEachTarget(const Sheet& sheet) const {
  const Endings endings(worth_->boxScores(), sheet);
  std::vector<Outcome> outcomes;
  int first = 0;
  int most = 0;
  for (int i = 0; i < endings.size(); ++i) {
    const Outcome& outcome = outcomes.emplace_back(outcomeOf(*this, endings, i));
    first = std::min(first, outcome.least);
    most = std::max(most, outcome.most());
  }
  const int batches = (most - first) / kTargetsAtOnce + 1;
  std::vector<Targets> worths(batches * endings.size());
  for (int i = 0; i < endings.size(); ++i) {
    writeOddsOfReaching(outcomes[i], first, &worths[i], endings.size());
  }

  // The odds of each target or more, until they are too small to count; then of exactly that many.
  std::vector<float> odds;
  for (int batch = 0; batch < batches && (odds.empty() || odds.back() >= 0.5F); ++batch) {
    const Targets reached = valueOfTurn(endings, &worths[batch * endings.size()]);
    for (int lane = 0; lane < kTargetsAtOnce; ++lane) odds.push_back(reached[lane]);
  }
  for (std::size_t i = 0; i + 1 < odds.size(); ++i) {
    odds[i] = std::max(0.0F, odds[i] - odds[i + 1]);
  }
  return Distribution(odds, first);
}

}  // namespace yams::solver
