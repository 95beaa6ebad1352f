#include "core/bots/forecasts.hpp"

#include <algorithm>

#include "core/solver/exact_table.hpp"
#include "core/solver/passes.hpp"
#include "core/solver/turn_plan.hpp"

namespace yams::solver {
namespace {

// One target a lane.
using Targets = Lanes<4>;
constexpr int kTargetsAtOnce = kLaneCount<Targets>;

// How many times longer a card takes for each target than for the best average, as measured.
constexpr int kWorkForEachTarget = 10;

// The one card that stands for all those with the same future: a bonus that is out of reach is as
// settled as one that is earned.
CardState representative(const Table& table, CardState card) {
  const int threshold = table.rules().bonusAt();
  const UpperStates& states = table.upperStates();
  const bool lost = states.slotOf(card.open, card.upper) == states.lostSlot(card.open);
  card.upper = lost ? threshold : std::min(card.upper, threshold);
  return card;
}

// How many upper sections can follow, as each undecided box is either filled or left open. Bit n of
// `missing` says that the bonus may be n + 1 points away, and open boxes can give `reach` points.
int countUpperSections(BoxSet undecided, std::uint64_t missing, int reach) {
  if (undecided.empty()) {
    const std::uint64_t inReach = reach < 64 ? (std::uint64_t{1} << reach) - 1 : missing;
    return 1 + std::popcount(missing & inReach);
  }
  const Box box = *undecided.begin();
  const BoxSet rest = undecided.without(box);
  std::uint64_t onceFilled = 0;
  for (int count = 0; count <= kDiceCount; ++count) onceFilled |= missing >> count * faceOf(box);
  return countUpperSections(rest, onceFilled, reach) +
         countUpperSections(rest, missing, reach + kDiceCount * faceOf(box));
}

void addTo(std::vector<float>& odds, const Distribution& rest, int gain, float chance) {
  odds.resize(std::max<std::size_t>(odds.size(), gain + rest.most() + 1));
  float* to = &odds[gain + rest.least()];
  for (const Distribution::Weight weight : rest.weights()) *to++ += chance * weight;
}

// Writes the odds of reaching each target with `gain` and then `rest`, every `stride` vectors.
void writeOddsOfReaching(const Distribution& rest, int gain, Targets* to, int stride) {
  int odds = Distribution::kCertain;
  for (int target = 0; odds > 0; ++target) {
    to[target / kTargetsAtOnce * stride][target % kTargetsAtOnce] = static_cast<float>(odds);
    if (target >= gain + rest.least()) odds -= rest.weights()[target - gain - rest.least()];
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

int forecastWork(const Rules& rules, const CardState& card, Aim aim) {
  const int missing = rules.bonusAt() - card.upper;
  static_assert(kMaxSolvedBonusAt <= 64);
  const std::uint64_t bit = missing > 0 ? std::uint64_t{1} << (missing - 1) : 0;
  const int cards = countUpperSections(card.open.upper(), bit, 0) << card.open.lower().size();
  // The joker's extras make for more cards, and for longer forecasts.
  const bool mayEarnExtra =
      rules.joker() && (card.extraArmed || card.open.contains(rules.yamsBox()));
  return cards * (mayEarnExtra ? 2 : 1) * (aim == Aim::EachTarget ? kWorkForEachTarget : 1);
}

Forecasts::Forecasts(const Worth& worth, Aim aim)
    : worth_(&worth), aim_(aim), rows_(2 * (worth.rules().boxSet().bits() + 1)) {}

const Distribution& Forecasts::of(const CardState& card) const {
  const CardState key = representative(*worth_->table(), card);
  const Row& row = rows_[2 * key.open.bits() + (key.extraArmed ? 1 : 0)].get(
      [&] { return Row(worth_->rules().bonusAt() + 1); });
  return row[key.upper].get([&] {
    if (key.open.empty()) return Distribution();
    return aim_ == Aim::BestAverage ? forBestAverage(key) : forEachTarget(key);
  });
}

Distribution Forecasts::forBestAverage(const CardState& card) const {
  const TurnPlan plan(*worth_, card, [](const Ending&, double expected) { return expected; });
  const std::vector<double> chances = plan.chances();
  std::vector<float> odds;
  for (int i = 0; i < plan.endings().size(); ++i) {
    const Ending& ending = plan.endings()[i];
    if (chances[i] > 0)
      addTo(odds, of(ending.column.card), ending.gain, static_cast<float>(chances[i]));
  }
  return Distribution(odds);
}

Distribution Forecasts::forEachTarget(const CardState& card) const {
  const Endings endings(worth_->boxScores(), card);
  int most = 0;
  for (int i = 0; i < endings.size(); ++i) {
    most = std::max(most, endings[i].gain + of(endings[i].column.card).most());
  }
  const int batches = most / kTargetsAtOnce + 1;
  std::vector<Targets> worths(batches * endings.size());
  for (int i = 0; i < endings.size(); ++i) {
    writeOddsOfReaching(of(endings[i].column.card), endings[i].gain, &worths[i], endings.size());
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
  return Distribution(odds);
}

}  // namespace yams::solver
