// The search's fast path: 4×4 boards as bitboards, moved and evaluated by looking rows up.
//
// The tables are computed at start-up, from the same slideLine() and Evaluation as any board.
#pragma once

#include <array>
#include <bit>
#include <memory>
#include <optional>

#include "core/g2048/bitboard.hpp"
#include "core/g2048/reply.hpp"
#include "core/g2048/spawn.hpp"

namespace yams::g2048 {

// Nothing unless the board is 4×4 and would stay short of a 65536 tile with `headroom` added.
std::optional<Bitboard> toBitboard(const Board& board, Points headroom);

class BitboardSpace {
 public:
  using Position = Bitboard;

  explicit BitboardSpace(const Evaluation& evaluation);

  static std::uint64_t keyOf(Bitboard board) { return board; }

  Replies<Bitboard> replies(Bitboard board) const;

  // Calls `visit(rank, replies)` for a 2 and for a 4 in each empty cell.
  //
  // A new tile alters one row and one column. So the board is slid once each way, and each tile
  // only patches those four results.
  template <class Visit>
  void forEachSpawn(Bitboard board, Visit visit) const {
    const Bitboard turned = bits::transposed(board);
    const Slid left = slideRows(board, Front);
    const Slid right = slideRows(board, Back);
    const Slid up = slideRows(turned, Front);
    const Slid down = slideRows(turned, Back);
    for (Bitboard empty = bits::emptyCells(board); empty != 0; empty &= empty - 1) {
      const int cell = std::countr_zero(empty) / bits::kCellBits;
      const int row = cell / bits::kSide;
      const int column = cell % bits::kSide;
      for (const Rank rank : {kTwo, kFour}) {
        const Bitboard rows = board | bits::asCell(rank, row, column);
        const Bitboard columns = turned | bits::asCell(rank, column, row);
        visit(rank, Replies<Bitboard>{horizontal(patched(left, rows, row, Front), rows),
                                      horizontal(patched(right, rows, row, Back), rows),
                                      vertical(patched(up, columns, column, Front), columns),
                                      vertical(patched(down, columns, column, Back), columns)});
      }
    }
  }

 private:
  // The end of a row that its tiles slide to. An index into `Tables::slid`.
  enum End : std::uint8_t { Front, Back };

  struct Tables {
    template <class T>
    using ByRow = std::array<T, bits::kRowMask + 1>;

    ByRow<std::array<std::uint16_t, 2>> slid;  // Then by `End`.
    std::array<ByRow<LineValue>, 2> value;     // First by `Lane`.
  };

  // A board whose rows have been slid.
  struct Slid {
    Bitboard rows;
    Bitboard columns;  // `rows`, transposed.
    LineValue rowsValue;
  };

  LineValue valueOf(bits::Row cells, int row) const {
    return tables_->value[static_cast<std::size_t>(laneOf(row, bits::kSide))][cells];
  }

  LineValue valueOfRows(Bitboard board) const {
    return valueOf(bits::rowOf(board, 0), 0) + valueOf(bits::rowOf(board, 1), 1) +
           valueOf(bits::rowOf(board, 2), 2) + valueOf(bits::rowOf(board, 3), 3);
  }

  Slid slideRows(Bitboard board, End end) const {
    const auto slidRow = [&](int row) {
      return bits::asRow(tables_->slid[bits::rowOf(board, row)][end], row);
    };
    const Bitboard rows = slidRow(0) | slidRow(1) | slidRow(2) | slidRow(3);
    return {rows, bits::transposed(rows), valueOfRows(rows)};
  }

  // `slideRows(board, end)`, given the result `base` for a board that differs only in `row`.
  Slid patched(const Slid& base, Bitboard board, int row, End end) const {
    const bits::Row stale = bits::rowOf(base.rows, row);
    const bits::Row fresh = tables_->slid[bits::rowOf(board, row)][end];
    return {base.rows ^ bits::asRow(stale ^ fresh, row),
            base.columns ^ bits::asColumn(stale ^ fresh, row),
            base.rowsValue - valueOf(stale, row) + valueOf(fresh, row)};
  }

  Reply<Bitboard> horizontal(const Slid& move, Bitboard before) const {
    const Value value = move.rowsValue.best() + valueOfRows(move.columns).best();
    return {move.rows, move.rows == before ? kRuledOut : value};
  }

  // A vertical move is a horizontal one on the transposed board.
  Reply<Bitboard> vertical(const Slid& move, Bitboard before) const {
    return {move.columns, horizontal(move, before).value};
  }

  std::unique_ptr<Tables> tables_ = std::make_unique<Tables>();
};

}  // namespace yams::g2048
