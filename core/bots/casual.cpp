#include "core/bots/casual.hpp"

#include <cstdint>

#include "core/rules/spread.hpp"

namespace yams::solver {
namespace {

// What it counts on in the boxes of a spread that are still open.
constexpr std::uint8_t kUsualPlus = 23;
constexpr std::uint8_t kUsualMoins = 12;
constexpr std::uint8_t kUsualAces = 2;

bool countsLater(const Rules& rules, Box box) {
  return subtractsMoins(rules.spread()) && (box == rules.plusBox() || box == rules.moinsBox());
}

// What it expects of a column's spread that the total does not count yet.
int spreadToCome(const Rules& rules, const ColumnState& column) {
  if (!subtractsMoins(rules.spread())) return 0;
  const auto score = [&](Box box, int held, int usual) {
    return column.card.open.contains(box) ? usual : held;
  };
  return spreadPoints(rules.spread(), score(rules.plusBox(), column.plus, kUsualPlus),
                      score(rules.moinsBox(), column.moins, kUsualMoins),
                      score(upperBox(1), column.aces, kUsualAces));
}

double worthAsTheLast(const Worth& worth, Cell cell) {
  const Rules& rules = worth.rules();
  Sheet alone;
  ColumnState& column = alone.columns[cell.column];
  column.card = {.open = {cell.box}, .upper = rules.bonusAt()};
  if (cell.box == rules.plusBox()) column.moins = kUsualMoins;
  if (cell.box == rules.moinsBox()) column.plus = kUsualPlus;
  return worth.isExact() ? worth.expected(alone) : TurnPlan(worth, alone).mean();
}

}  // namespace

Casual::Casual(const Worth& worth) : rules_(&worth.rules()) {
  for (const Cell cell : rules_->cells()) {
    if (countsLater(*rules_, cell.box)) continue;
    asTheLast_[cell.column][indexOf(cell.box)] = worthAsTheLast(worth, cell);
  }
}

Goal Casual::goalOn(const Sheet& sheet) const {
  return [this, sheet](const Ending& ending, double) {
    const int column = ending.cell.column;
    const int spread =
        spreadToCome(*rules_, ending.column) - spreadToCome(*rules_, sheet.columns[column]);
    return ending.gain + rules_->columns()[column].times * spread -
           asTheLast_[column][indexOf(ending.cell.box)];
  };
}

}  // namespace yams::solver
