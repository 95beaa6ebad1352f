#include "tests/core/solver/plain_game.hpp"

#include <algorithm>
#include <map>
#include <tuple>
#include <vector>

#include "core/solver/exact_table.hpp"
#include "core/solver/sheet.hpp"
#include "tests/support/plain_turn.hpp"
#include "tests/support/random_rules.hpp"

namespace yams::test {

Rules smallRandomRules(Random& random) {
  constexpr int kHighestThreshold = 12;
  while (true) {
    Definition small = randomRules(random).definition();
    small.columns.resize(1);
    small.joker.reset();
    if (small.spread != Spread::None) {
      small.bonus.reset();
      std::erase_if(small.boxes, [](auto& box) { return box.id != kPlusId && box.id != kMoinsId; });
    }
    small.boxes.resize(std::min<std::size_t>(small.boxes.size(), 2));
    if (small.bonus) small.bonus->at = 1 + small.bonus->at % kHighestThreshold;
    if (Rules rules(small); !solver::hasExactTable(rules)) return rules;
  }
}

double plainOptimum(const Rules& rules) {
  std::map<std::tuple<BoxSet::Bits, int, int, int, int>, double> toCome;
  const CardValue finalTotal = [&](const ScoreCard& card) -> double {
    const solver::ColumnState column = solver::sheetOf(card).columns.front();
    if (column.card.open.empty()) return card.total();
    const std::tuple<BoxSet::Bits, int, int, int, int> key{
        column.card.open.bits(), std::min(column.card.upper, rules.bonusAt()), column.plus,
        column.moins, column.aces};
    if (!toCome.contains(key)) {
      toCome.emplace(key, PlainTurn(card, finalTotal).beforeRolling() - card.total());
    }
    return card.total() + toCome.at(key);
  };
  return finalTotal(ScoreCard(rules));
}

}  // namespace yams::test
