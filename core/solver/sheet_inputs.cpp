#include "core/solver/sheet_inputs.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "core/rules/spread.hpp"
#include "core/solver/turn_passes.hpp"
#include "core/solver/turn_position.hpp"

namespace yams::solver {
namespace {

// The best mean of `value(points)` that a turn played for the box alone can reach.
float bestMean(const BoxScores::OfBox& box, auto value) {
  std::array<float, kNodeCount> nodes{};
  for (int rank = 0; rank < kRollCount; ++rank) {
    nodes[lattice().rolls()[rank]] = value(box.points[rank]);
  }
  for (int reroll = 0; reroll < kMaxRerolls; ++reroll) {
    turn::averageKeeps(nodes.data());
    turn::chooseKeeps(nodes.data());
  }
  return turn::averageRolls(nodes.data());
}

}  // namespace

SheetInputs::SheetInputs(const BoxScores& boxScores)
    : rules_(boxScores.rules()),
      bonus_(rules_),
      spread_(rules_),
      boxCount_(std::bit_width(rules_.boxSet().bits())),
      figureCount_(rules_.joker() ? kMostFigures : kProspectFigures * (spread_.matter() ? 2 : 1)),
      firstColumn_(1 + boxCount_),
      perOpenCell_(rules_.columnCount() > 1 ? 0.5F : 0) {
  float variance = 0;
  for (const Box box : rules_.boxes()) {
    const BoxScores::OfBox& scored = boxScores.of(box);
    const float sign = box == rules_.moinsBox() && subtractsMoins(rules_.spread()) ? -1 : 1;
    const float mean = bestMean(scored, [&](float points) { return sign * points; });
    playedAlone_[indexOf(box)] = mean;
    const float room = static_cast<float>(sign > 0 ? scored.scores.back() : -scored.scores.front()) - mean;
    const float floor = mean - static_cast<float>(sign > 0 ? scored.scores.front() : -scored.scores.back());
    variance += room * floor;
  }
  const auto bonus = static_cast<float>(rules_.bonusFor(rules_.bonusAt()));
  const auto extra = static_cast<float>(rules_.joker() ? rules_.joker()->extra : 0);
  variance += bonus * bonus / 4 + extra * extra / 16;

  float squaredTimes = 0;
  for (const ColumnDefinition& column : rules_.columns()) {
    squaredTimes += static_cast<float>(column.times * column.times);
  }
  // IEEE 754 defines every bit of a square root.
  scale_ = std::sqrt(variance * squaredTimes / static_cast<float>(rules_.roundCount()));
}

float SheetInputs::guessFor(Cell cell) const {
  const bool inSpread = cell.box == rules_.plusBox() || cell.box == rules_.moinsBox();
  if (inSpread && rules_.spread() == Spread::TimesAces) return 0;  // Its prospect counts it.
  return playedAlone_[indexOf(cell.box)] * static_cast<float>(rules_.columns()[cell.column].times);
}

SheetInputs::Outlook SheetInputs::outlookOf(int column, const ColumnState& state) const {
  Outlook outlook;
  const Prospect& bonus = bonus_.of(state.card);
  std::copy_n(bonus.figures.begin(), kProspectFigures, outlook.figures.begin());
  double points = static_cast<double>(bonus.points) + pendingOf(rules_, state);
  if (spread_.matter()) {
    const Prospect spread = spread_.of(state);
    std::copy_n(spread.figures.begin(), kProspectFigures, &outlook.figures[kProspectFigures]);
    points += spread.points;
  }
  outlook.figures.back() = state.card.extraArmed ? 1 : 0;
  outlook.points = points * rules_.columns()[column].times;
  return outlook;
}

double SheetInputs::read(const Sheet& sheet, Terms& terms) const {
  terms.clear();
  terms.add(0, 1);
  std::array<float, kMaxBoxes> ofBox{};
  double points = 0;
  for (int column = 0; column < rules_.columnCount(); ++column) {
    for (const Box box : sheet.card(column).open) {
      terms.add(inputOf({box, column}), 1);
      ofBox[indexOf(box)] += perOpenCell_;
    }
    const Outlook outlook = outlookOf(column, sheet.columns[column]);
    for (int i = 0; i < figureCount_; ++i) {
      terms.add(firstOf(column) + boxCount_ + i, outlook.figures[i]);
    }
    points += outlook.points;
  }
  for (int box = 0; box < boxCount_; ++box) terms.add(1 + box, ofBox[box]);
  return points;
}

void SheetInputs::change(Cell cell, const Outlook& before, const Outlook& after,
                         Terms& terms) const {
  terms.clear();
  terms.add(inputOf(cell), -1);
  terms.add(1 + indexOf(cell.box), -perOpenCell_);
  const int first = firstOf(cell.column) + boxCount_;
  for (int i = 0; i < figureCount_; ++i) terms.add(first + i, after.figures[i] - before.figures[i]);
}

}  // namespace yams::solver
