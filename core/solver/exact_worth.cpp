#include "core/solver/exact_worth.hpp"

#include <algorithm>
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

// A bonus that pays a little more adds that much to a card's worth, times the chance to earn it. So
// one more table gives every card's chance, where following the play to its end would take seconds.
std::optional<double> ExactWorth::bonusChance(const Sheet& sheet) const {
  constexpr float kSweetener = 0.125F;  // Less would drown in rounding, and more change the play.
  if (!rules().bonus()) return std::nullopt;
  const CardState& card = sheet.card();
  if (!isBonusAtStake(rules(), card)) return card.upper >= rules().bonusAt() ? 1 : 0;
  const Table& sweetened =
      sweetened_->get([&] { return Table(rules(), kernelsFor(bestIsa()), runInTurn, kSweetener); });
  return std::clamp((sweetened.expected(card) - table_.expected(card)) / kSweetener, 0.0, 1.0);
}

}  // namespace yams::solver
