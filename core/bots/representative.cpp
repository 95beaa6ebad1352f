#include "core/bots/representative.hpp"

#include <algorithm>

#include "core/base/random.hpp"

namespace yams::solver {
namespace {

// The one subtotal that stands for all those with the same future. A bonus that is out of reach is
// as settled as one that is earned, unless it grows.
int representativeUpper(const Rules& rules, const CardState& card) {
  int most = card.upper;
  for (const Box box : card.open.upper()) most += kDiceCount * faceOf(box);
  if (most >= rules.bonusAt()) return std::min(card.upper, rules.bonusAt());
  return rules.bonus()->grows && most > card.upper ? 0 : rules.bonusAt();
}

}  // namespace

Representative representativeOf(const Rules& rules, const Sheet& sheet) {
  Sheet representative = sheet;
  int certain = 0;
  for (int index = 0; index < rules.columnCount(); ++index) {
    ColumnState& column = representative.columns[index];
    column.card.upper = representativeUpper(rules, column.card);
    certain += rules.columns()[index].times * pendingOf(rules, column);
    if (rules.spread() == Spread::Difference) column.plus = column.moins = 0;
  }
  return {representative, certain};
}

std::uint64_t digestOf(const Rules& rules, const Sheet& sheet) {
  std::uint64_t digest = 0;
  for (int index = 0; index < rules.columnCount(); ++index) {
    const ColumnState& column = sheet.columns[index];
    std::uint64_t bits = column.card.open.bits();
    for (const int byte : {column.card.upper, column.card.extraArmed ? 1 : 0, +column.plus,
                           +column.moins, +column.aces}) {
      bits = bits << 8U | static_cast<std::uint64_t>(byte);
    }
    digest = mix(digest ^ bits);
  }
  return digest;
}

}  // namespace yams::solver
