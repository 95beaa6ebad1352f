#include "core/bots/forecast_work.hpp"

#include <algorithm>
#include <bitset>

#include "core/solver/endings.hpp"

namespace yams::solver {
namespace {

// How many times longer a sheet takes for each target than for the best average, as measured.
constexpr int kWorkForEachTarget = 10;

constexpr int kUsualMostInATurn = 150;

// The sums of five dice, and the scores of an upper box.
constexpr int kSumCount = kDiceCount * (kFaceCount - 1) + 1;
constexpr int kUpperScoreCount = kDiceCount + 1;

// Bit n says that the bonus may be n + 1 points away.
using Missing = std::bitset<kMaxBonusAt>;

// How many upper sections can follow, as each undecided box is either filled or left open. Those
// that are left open can give `reach` points.
int countUpperSections(BoxSet undecided, const Missing& missing, int reach) {
  if (missing.none()) return 1 << undecided.size();
  if (undecided.empty()) return 1 + static_cast<int>((missing << (kMaxBonusAt - reach)).count());
  const Box box = *undecided.begin();
  const BoxSet rest = undecided.without(box);
  Missing onceFilled;
  for (int count = 0; count <= kDiceCount; ++count) onceFilled |= missing >> count * faceOf(box);
  return countUpperSections(rest, onceFilled, reach) +
         countUpperSections(rest, missing, reach + kDiceCount * faceOf(box));
}

// By how much the scores that a spread must remember multiply a column's states. Each box that may
// be filled before another holds one, in about half of the states.
int heldScoresFactor(const Rules& rules, BoxSet open) {
  if (rules.spread() == Spread::None || rules.spread() == Spread::Difference) return 1;
  const int sums =
      (open.contains(rules.plusBox()) ? 1 : 0) + (open.contains(rules.moinsBox()) ? 1 : 0);
  const bool aces = rules.spread() == Spread::TimesAces && open.contains(upperBox(1));
  if (!aces) return sums == 2 ? kSumCount / 2 : 1;
  if (sums == 2) return kSumCount * kSumCount / 4;
  return sums == 1 ? (kSumCount + kUpperScoreCount) / 4 : 1;
}

// How many states the column can go through.
double countStates(const Rules& rules, ColumnKind kind, const CardState& card) {
  Missing missing;
  if (card.upper < rules.bonusAt()) missing.set(rules.bonusAt() - card.upper - 1);
  const int upper = countUpperSections(card.open.upper(), missing, 0);
  const int lower = card.open.lower().size();
  const bool inOrder = orderOf(kind) != ColumnOrder::Any;
  // The joker's extras make for more states, and for longer forecasts.
  const bool mayEarnExtra =
      rules.joker() && (card.extraArmed || card.open.contains(rules.yamsBox()));
  return 1.0 * (inOrder ? upper + lower : upper << lower) * (mayEarnExtra ? 2 : 1) *
         heldScoresFactor(rules, card.open);
}

}  // namespace

int forecastWork(const Rules& rules, const Sheet& sheet, Aim aim) {
  double work = scaleOf(rules) * (aim == Aim::EachTarget ? kWorkForEachTarget : 1);
  for (int column = 0; column < rules.columnCount() && work < kEndlessWork; ++column) {
    const ColumnKind kind = rules.columns()[column].kind;
    if (sheet.card(column).open.empty()) continue;
    if (aim == Aim::EachTarget && diceTakenBy(kind) != ColumnDice::Any) return kEndlessWork;
    work *= countStates(rules, kind, sheet.card(column));
  }
  return static_cast<int>(std::min<double>(work, kEndlessWork));
}

int scaleOf(const Rules& rules) {
  int most = std::max(rules.bonusFor(rules.bonusAt()), rules.joker() ? rules.joker()->extra : 0);
  for (const Box box : rules.boxes()) most = std::max(most, rules[box].points);
  int times = 1;
  for (const ColumnDefinition& column : rules.columns()) times = std::max(times, column.times);
  return (std::max(most, kDiceCount * kFaceCount) * times - 1) / kUsualMostInATurn + 1;
}

}  // namespace yams::solver
