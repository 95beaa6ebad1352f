#include "core/solver/learned_worth.hpp"

#include <cassert>

namespace yams::solver {
namespace {

// The network has no scalar build, as 128-bit vectors give the same bits and every target has them.
const NetworkKernels& networkKernelsFor([[maybe_unused]] Isa isa) {
#if defined(__x86_64__)
  if (isa == Isa::Avx512) return kNetworkAvx512;
  if (isa == Isa::Avx2) return kNetworkAvx2;
#endif
  return kNetwork128;
}

}  // namespace

LearnedWorth::LearnedWorth(const Rules& rules, int units, Isa isa)
    : Worth(rules),
      inputs_(boxScores()),
      kernels_(&networkKernelsFor(isa)),
      weights_({inputs_.count(), units}) {
  assert(units > 0 && units <= kMaxUnits && units % kUnitBlock == 0);
}

double LearnedWorth::appraise(const Sheet& sheet, std::span<const Ending> endings,
                              std::span<double> after) const {
  const int openCount = sheet.openCount();
  if (openCount == 0) return 0;
  const NetworkShape shape = weights_.shape();
  const double scale = inputs_.scale();
  SheetInputs::Terms terms;
  alignas(64) float sums[kMaxUnits];
  const double outside = inputs_.read(sheet, terms);
  const double worth = outside + scale * kernels_->evaluate(shape, weights_.data(), terms.all(), sums);
  if (endings.empty()) return worth;

  const double unchanged = kernels_->vary(shape, weights_.data(), sums, {});
  Cell cell{kAbsentBox, -1};
  SheetInputs::Outlook before;
  SheetInputs::Outlook last;
  double change = 0;
  for (std::size_t i = 0; i < endings.size(); ++i) {
    const Ending& ending = endings[i];
    const int column = ending.cell.column;
    if (column != cell.column) before = inputs_.outlookOf(column, sheet.columns[column]);
    const SheetInputs::Outlook outlook = inputs_.outlookOf(column, ending.column);
    // The endings of a cell often look alike to the network.
    if (ending.cell != cell || outlook.figures != last.figures) {
      inputs_.change(ending.cell, before, outlook, terms);
      change = scale * (kernels_->vary(shape, weights_.data(), sums, terms.all()) - unchanged);
      cell = ending.cell;
      last = outlook;
    }
    after[i] = openCount == 1 ? 0 : worth + change + (outlook.points - before.points);
  }
  return worth;
}

}  // namespace yams::solver
