#include "core/solver/exact_worth.hpp"

#include <utility>

namespace yams::solver {

ExactWorth::ExactWorth(Table table) : Worth(table.rules()), table_(std::move(table)) {}

double ExactWorth::appraise(const Sheet& sheet, std::span<const Ending> endings,
                            std::span<double> after) const {
  const int times = rules().columns().front().times;
  const auto of = [&](const ColumnState& column) {
    return times * (table_.expected(column.card) + pendingOf(rules(), column));
  };
  for (std::size_t i = 0; i < endings.size(); ++i) after[i] = of(endings[i].column);
  return of(sheet.columns.front());
}

}  // namespace yams::solver
