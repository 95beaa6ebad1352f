#include "core/bots/score_variance.hpp"

#include <cmath>
#include <vector>

#include "core/base/random.hpp"
#include "core/solver/turn_plan.hpp"

namespace yams::solver {
namespace {

// Each turn gives its whole variance, and not one throw of it, so few are enough.
constexpr int kTurnsToMeasure = 3000;

int drawEnding(const std::vector<double>& chances, Seed seed) {
  constexpr std::uint32_t kParts = 1U << 30;
  double left = (uniformBelow(kParts, seed) + 0.5) / kParts;
  int drawn = 0;
  for (int i = 0; i < std::ssize(chances) && left > 0; ++i) {
    if (chances[i] > 0) drawn = i;
    left -= chances[i];
  }
  return drawn;
}

}  // namespace

ScoreVariance::ScoreVariance(const Worth& worth) : columnCount_(worth.rules().columnCount()) {
  const int games = kTurnsToMeasure / worth.rules().roundCount();
  std::vector<double> values;
  const Goal recordingMean = [&](const Ending&, double expected) {
    return values.emplace_back(expected);
  };
  for (int game = 0; game < games; ++game) {
    for (Sheet sheet = emptySheet(worth.rules()); !sheet.isFull(); values.clear()) {
      const TurnPlan plan(worth, sheet, recordingMean);
      const Endings& endings = plan.endings();
      const std::vector<double> chances = plan.chances();
      double mean = 0;
      for (int i = 0; i < endings.size(); ++i) mean += chances[i] * values[i];
      for (int i = 0; i < endings.size(); ++i) {
        const Cell cell = endings[i].cell;
        const double luck = values[i] - mean;
        byCell_[cell.column][indexOf(cell.box)] += chances[i] * luck * luck / games;
      }
      sheet = sheet.after(endings[drawEnding(chances, derive(game, sheet.openCount()))]);
    }
  }
}

double ScoreVariance::of(const Sheet& sheet) const {
  double sum = 0;
  for (int column = 0; column < columnCount_; ++column) {
    for (const Box box : sheet.card(column).open) sum += of(Cell{box, column});
  }
  return sum;
}

double chanceAboveZero(double mean, double variance) {
  // Scores are whole numbers, so even a sure one covers a stretch of one point.
  const double z = mean / std::sqrt(variance + 1.0 / 12);
  // It is within 0.007 of the normal distribution's, with slightly heavier tails.
  const double stretched = z * (0.79 + z * z * (0.105 + z * z * 0.038));
  return 0.5 + 0.5 * stretched / std::sqrt(1 + stretched * stretched);
}

}  // namespace yams::solver
