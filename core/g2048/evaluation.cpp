#include "core/g2048/evaluation.hpp"

#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <utility>

namespace yams::g2048 {
namespace {

Value scaled(Value value, Lane lane, int innerPercent) {
  return lane == Lane::Inner ? value * innerPercent / 100 : value;
}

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

// How much a line climbs and descends in all, from its front to its back.
struct Relief {
  Value rise = 0;
  Value fall = 0;
};

Relief reliefOf(std::span<const Rank> line, std::span<const int> heights) {
  Relief relief;
  for (std::size_t i = 1; i < line.size(); ++i) {
    const int change = heights[line[i]] - heights[line[i - 1]];
    relief.rise += std::max(change, 0);
    relief.fall += std::max(-change, 0);
  }
  return relief;
}

}  // namespace

Evaluation::Evaluation(const Weights& weights)
    : weights_(weights),
      bulk_(steps(weights.bulk)),
      exposure_(steps(weights.exposure)),
      zigzag_(steps(weights.zigzag)),
      uphill_(steps(weights.uphill)),
      gap_(steps(weights.gap)),
      trap_(steps(weights.trap)),
      pair_(amounts(weights.pair)),
      stair_(amounts(weights.stair)),
      anchor_(amounts(weights.anchor)) {}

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
  const Relief zigzag = reliefOf(line, zigzag_);
  const Value shared = neighbourWorth(line, lane) + anchorWorth(line, lane) - tileCost(line, lane) -
                       scaled(std::min(zigzag.rise, zigzag.fall), lane, weights_.innerZigzag);
  const Relief uphill = reliefOf(line, uphill_);
  return {shared - scaled(uphill.rise, lane, weights_.innerUphill),
          shared - scaled(uphill.fall, lane, weights_.innerUphill)};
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

Value Evaluation::tileCost(std::span<const Rank> line, Lane lane) const {
  Value bulk = 0;
  Value exposure = 0;
  for (const Rank rank : line) bulk += bulk_[rank];
  for (const Rank rank : line.subspan(1, line.size() - 2)) exposure += exposure_[rank];
  return bulk + scaled(exposure, lane, weights_.innerExposure);
}

// Tiles with only empty cells between them are neighbours: one move brings them together.
Value Evaluation::neighbourWorth(std::span<const Rank> line, Lane lane) const {
  Value worth = 0;
  Value gaps = 0;
  Rank beforeLast = kEmpty;
  Rank last = kEmpty;
  for (const Rank rank : line) {
    if (rank == kEmpty) continue;
    if (last != kEmpty) {
      gaps += std::abs(gap_[rank] - gap_[last]);
      worth += rank == last ? pair_[rank] : 0;
      worth += std::abs(rank - last) == 1 ? stair_[std::min(rank, last)] : 0;
    }
    if (const Rank wall = std::min(beforeLast, rank); wall > last) {
      worth -= trap_[wall] - trap_[last];
    }
    beforeLast = std::exchange(last, rank);
  }
  return worth - scaled(gaps, lane, weights_.innerGap);
}

Value Evaluation::anchorWorth(std::span<const Rank> line, Lane lane) const {
  if (lane == Lane::Inner || std::adjacent_find(line.begin(), line.end()) != line.end()) return 0;
  return anchor_[*std::min_element(line.begin(), line.end())];
}

}  // namespace yams::g2048
