// How promising a board looks to the search: the sum of a value for each row and each column.
//
// A line is valued twice, for large tiles that gather at its front and at its back. All the rows
// then take the side that suits them best together, and so do the columns: no corner is imposed.
//
// All arithmetic is on integers, so that every platform chooses the same move.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "core/g2048/board.hpp"
#include "core/g2048/weights.hpp"

namespace yams::g2048 {

using Value = std::int64_t;

// Whether a row or column runs along an edge of the board.
enum class Lane : std::uint8_t { Edge, Inner };

constexpr Lane laneOf(int line, int side) {
  return line == 0 || line == side - 1 ? Lane::Edge : Lane::Inner;
}

// The two values of a line, or their sums over parallel lines. They share one integer, so that
// the search adds both at once. Each fits 32 bits, even on 16×16 with the largest tiles.
class LineValue {
 public:
  constexpr LineValue() = default;
  constexpr LineValue(Value front, Value back) : both_(front + back * kBackUnit) {}

  constexpr Value best() const {
    const Value front = static_cast<std::int32_t>(both_);
    const Value back = (both_ - front) >> kBits;
    return front > back ? front : back;
  }

  friend constexpr LineValue operator+(LineValue a, LineValue b) {
    a.both_ += b.both_;
    return a;
  }
  friend constexpr LineValue operator-(LineValue a, LineValue b) {
    a.both_ -= b.both_;
    return a;
  }

 private:
  static constexpr int kBits = 32;
  static constexpr Value kBackUnit = Value{1} << kBits;

  Value both_ = 0;
};

class Evaluation {
 public:
  explicit Evaluation(const Weights& weights);

  LineValue of(std::span<const Rank> line, Lane lane) const;
  Value of(const Board& board) const;

 private:
  // A weight for each rank. An empty cell has 0.
  using Curve = std::array<int, 64>;

  static Curve amounts(const Knots& knots);
  static Curve steps(const Knots& knots);

  Value bulkCost(std::span<const Rank> line) const;
  Value zigzagCost(std::span<const Rank> line) const;
  Value trapCost(std::span<const Rank> line) const;
  Value pairBonus(std::span<const Rank> line) const;
  template <class Iterator>
  Value uphillCost(Iterator front, Iterator end) const;

  Weights weights_;
  Curve bulk_, zigzag_, uphill_, trap_, pair_;
};

}  // namespace yams::g2048
