#include "core/g2048/evaluation.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace yams::g2048 {
namespace {

Value percent(Value value, int percentage) { return value * percentage / 100; }

int interpolated(const Knots& knots, int rank) {
  for (std::size_t above = 1; above < knots.size(); ++above) {
    const int low = kKnotRanks[above - 1];
    const int high = kKnotRanks[above];
    if (rank <= high) {
      return (knots[above - 1] * (high - rank) + knots[above] * (rank - low)) / (high - low);
    }
  }
  return knots.back();
}

}  // namespace

Evaluation::Evaluation(const Weights& weights)
    : weights_(weights),
      bulk_(steps(weights.bulk)),
      zigzag_(steps(weights.zigzag)),
      uphill_(steps(weights.uphill)),
      trap_(steps(weights.trap)),
      pair_(amounts(weights.pair)) {}

Evaluation::Curve Evaluation::amounts(const Knots& knots) {
  Curve curve{};
  for (std::size_t rank = 1; rank < curve.size(); ++rank) {
    curve[rank] = interpolated(knots, static_cast<int>(rank));
  }
  return curve;
}

Evaluation::Curve Evaluation::steps(const Knots& knots) {
  Curve curve = amounts(knots);
  std::partial_sum(curve.begin(), curve.end(), curve.begin());
  return curve;
}

LineValue Evaluation::of(std::span<const Rank> line, Lane lane) const {
  const auto inLane = [lane](Value value, int innerPercentage) {
    return lane == Lane::Inner ? percent(value, innerPercentage) : value;
  };
  const Value eitherWay = inLane(pairBonus(line), weights_.innerPair) - bulkCost(line) -
                          inLane(zigzagCost(line), weights_.innerZigzag) -
                          inLane(trapCost(line), weights_.innerTrap);
  return {eitherWay - inLane(uphillCost(line.begin(), line.end()), weights_.innerUphill),
          eitherWay - inLane(uphillCost(line.rbegin(), line.rend()), weights_.innerUphill)};
}

Value Evaluation::of(const Board& board) const {
  const int side = board.size().side();
  const auto length = static_cast<std::size_t>(side);
  std::array<Rank, Size::kMax> row{};
  std::array<Rank, Size::kMax> column{};
  LineValue rows;
  LineValue columns;
  for (int line = 0; line < side; ++line) {
    for (int along = 0; along < side; ++along) {
      row[static_cast<std::size_t>(along)] = board.at({line, along});
      column[static_cast<std::size_t>(along)] = board.at({along, line});
    }
    rows = rows + of({row.data(), length}, laneOf(line, side));
    columns = columns + of({column.data(), length}, laneOf(line, side));
  }
  return rows.best() + columns.best();
}

Value Evaluation::bulkCost(std::span<const Rank> line) const {
  Value cost = 0;
  for (const Rank rank : line) cost += bulk_[rank];
  return cost;
}

Value Evaluation::zigzagCost(std::span<const Rank> line) const {
  Value rise = 0;
  Value fall = 0;
  for (std::size_t i = 1; i < line.size(); ++i) {
    const int change = zigzag_[line[i]] - zigzag_[line[i - 1]];
    rise += std::max(change, 0);
    fall += std::max(-change, 0);
  }
  return std::min(rise, fall);
}

template <class Iterator>
Value Evaluation::uphillCost(Iterator front, Iterator end) const {
  Value cost = 0;
  for (Iterator from = front, to = front + 1; to != end; ++from, ++to) {
    Value rise = std::max(uphill_[*to] - uphill_[*from], 0);
    if (*from == kEmpty) rise = percent(rise, weights_.holeUphill);
    if (from == front) rise = percent(rise, weights_.firstUphill);
    if (to + 1 == end) rise = percent(rise, weights_.lastUphill);
    cost += rise;
  }
  return cost;
}

// Here and for pairs, empty cells do not part neighbours: one move brings them together.
Value Evaluation::trapCost(std::span<const Rank> line) const {
  Value cost = 0;
  Rank beforeLast = kEmpty;
  Rank last = kEmpty;
  for (const Rank rank : line) {
    if (rank == kEmpty) continue;
    cost += std::max(trap_[std::min(beforeLast, rank)] - trap_[last], 0);
    beforeLast = std::exchange(last, rank);
  }
  return cost;
}

Value Evaluation::pairBonus(std::span<const Rank> line) const {
  Value bonus = 0;
  Rank last = line.front();
  for (std::size_t i = 1; i < line.size(); ++i) {
    const Rank rank = line[i];
    if (rank == kEmpty) continue;
    if (rank == last)
      bonus += percent(pair_[rank], line[i - 1] == kEmpty ? weights_.distantPair : 100);
    last = rank;
  }
  return bonus;
}

}  // namespace yams::g2048
