// A grid of tiles, and what a move does to it before any new tile appears.
//
// - The grid is square: 4×4 by default, any size from 2 to 16.
// - A move slides every row, or every column, one way (see line.hpp).
// - Every merge gains its result.
// - A 2048 tile wins. The game is over when no move changes the board.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "core/g2048/direction.hpp"
#include "core/g2048/line.hpp"

namespace yams::g2048 {

inline constexpr Rank kWinningRank = 11;

// The side of a grid, always one that the rules allow.
class Size {
 public:
  static constexpr int kMin = 2;
  static constexpr int kMax = 16;

  constexpr Size() = default;

  static constexpr std::optional<Size> of(std::int64_t side) {
    if (side < kMin || side > kMax) return std::nullopt;
    return Size(static_cast<int>(side));
  }

  constexpr int side() const { return side_; }
  constexpr int cells() const { return side_ * side_; }

  friend constexpr bool operator==(Size, Size) = default;

 private:
  explicit constexpr Size(int side) : side_(side) {}

  int side_ = 4;
};

// Counted from 0, from the top left corner.
struct Cell {
  int row = 0;
  int column = 0;

  friend constexpr bool operator==(Cell, Cell) = default;
};

struct Tile {
  Cell cell;
  Rank rank = kEmpty;

  friend constexpr bool operator==(Tile, Tile) = default;
};

class Board {
 public:
  explicit Board(Size size = {}) : size_(size) {}

  Size size() const { return size_; }
  Rank at(Cell cell) const { return ranks_[indexOf(cell)]; }
  void put(Tile tile) { ranks_[indexOf(tile.cell)] = tile.rank; }

  // Every cell, row by row.
  std::span<const Rank> ranks() const {
    return {ranks_.data(), static_cast<std::size_t>(size_.cells())};
  }
  // Row by row.
  std::vector<Cell> emptyCells() const;
  Rank largest() const;
  Points sum() const;

  bool won() const { return largest() >= kWinningRank; }
  bool over() const;

  bool operator==(const Board& other) const;

 private:
  std::size_t indexOf(Cell cell) const {
    const int index = cell.row * size_.side() + cell.column;
    return static_cast<std::size_t>(index);
  }

  Size size_;
  std::array<Rank, std::size_t{Size::kMax} * Size::kMax> ranks_{};
};

// Where one tile went; `from` equals `to` for a tile that stayed. `rank` is from before the move.
struct Motion {
  Cell from;
  Cell to;
  Rank rank = kEmpty;

  friend constexpr bool operator==(Motion, Motion) = default;
};

// A move's outcome, with all that a front end needs to animate it.
struct Slide {
  Board board;
  Points gained = 0;
  bool moved = false;
  std::vector<Motion> motions;  // One for each tile of the old board.
  std::vector<Tile> merges;     // The tiles that merging made.
};

Slide slide(const Board& board, Direction direction);

// `slide(board, direction).board`, without the cost of the report.
Board slid(const Board& board, Direction direction);

}  // namespace yams::g2048
