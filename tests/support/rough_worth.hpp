// A worth for any rules that takes no time to make, for tests of what must hold whatever it says.
#pragma once

#include "core/solver/worth.hpp"

namespace yams::test {

// Each open cell is worth a few points, and a lone plus or moins what it holds.
class RoughWorth : public solver::Worth {
 public:
  explicit RoughWorth(const Rules& sheetRules) : Worth(sheetRules) {}

  double appraise(const solver::Sheet& sheet, std::span<const solver::Ending> endings,
                  std::span<double> after) const override {
    for (std::size_t i = 0; i < endings.size(); ++i) after[i] = of(sheet.after(endings[i]));
    return of(sheet);
  }

  double error() const override { return 1; }

 private:
  double of(const solver::Sheet& sheet) const {
    double sum = 0;
    for (int index = 0; index < rules().columnCount(); ++index) {
      const solver::ColumnState& column = sheet.columns[index];
      sum += rules().columns()[index].times *
             (7.25 * column.card.open.size() + pendingOf(rules(), column));
    }
    return sum;
  }
};

}  // namespace yams::test
