#include "core/g2048/board.hpp"

#include <algorithm>

namespace yams::g2048 {
namespace {

// The cell of line number `line` that is `depth` cells away from the edge that tiles move to.
Cell cellOf(Size size, Direction direction, int line, std::size_t depth) {
  const bool backwards = direction == Direction::Right || direction == Direction::Down;
  const bool horizontal = direction == Direction::Left || direction == Direction::Right;
  const int along = backwards ? size.side() - 1 - static_cast<int>(depth) : static_cast<int>(depth);
  return horizontal ? Cell{line, along} : Cell{along, line};
}

// Slides every line, and calls `onTile(from, to, landing)` with the cells of each tile.
template <class OnTile>
Board slideLines(const Board& board, Direction direction, OnTile onTile) {
  const Size size = board.size();
  Board after(size);
  std::array<Rank, Size::kMax> buffer{};
  const std::span<Rank> ranks(buffer.data(), static_cast<std::size_t>(size.side()));
  for (int line = 0; line < size.side(); ++line) {
    const auto cell = [&](std::size_t depth) { return cellOf(size, direction, line, depth); };
    for (std::size_t depth = 0; depth < ranks.size(); ++depth) {
      ranks[depth] = board.at(cell(depth));
    }
    slideLine(ranks, [&](std::size_t from, std::size_t to, Landing landing) {
      after.put({cell(to), ranks[to]});
      onTile(cell(from), cell(to), landing);
    });
  }
  return after;
}

}  // namespace

std::vector<Cell> Board::emptyCells() const {
  std::vector<Cell> cells;
  cells.reserve(ranks().size());
  for (int row = 0; row < size_.side(); ++row) {
    for (int column = 0; column < size_.side(); ++column) {
      if (at({row, column}) == kEmpty) {
        cells.push_back({row, column});
      }
    }
  }
  return cells;
}

Rank Board::largest() const {
  const std::span<const Rank> all = ranks();
  return *std::max_element(all.begin(), all.end());
}

Points Board::sum() const {
  Points total = 0;
  for (const Rank rank : ranks()) {
    total += pointsOf(rank);
  }
  return total;
}

bool Board::over() const {
  return std::all_of(kDirections.begin(), kDirections.end(),
                     [this](Direction direction) { return slid(*this, direction) == *this; });
}

bool Board::operator==(const Board& other) const {
  return size_ == other.size_ &&
         std::equal(ranks_.begin(), ranks_.begin() + size_.cells(), other.ranks_.begin());
}

Slide slide(const Board& board, Direction direction) {
  Slide result;
  result.motions.reserve(board.ranks().size());
  result.board = slideLines(board, direction, [&](Cell from, Cell to, Landing landing) {
    const Rank rank = board.at(from);
    result.motions.push_back({from, to, rank});
    if (landing == Landing::Merged) {
      const Tile merged{to, static_cast<Rank>(rank + 1)};
      result.merges.push_back(merged);
      result.gained += pointsOf(merged.rank);
    }
  });
  result.moved = result.board != board;
  return result;
}

Board slid(const Board& board, Direction direction) {
  return slideLines(board, direction, [](Cell, Cell, Landing) {});
}

}  // namespace yams::g2048
