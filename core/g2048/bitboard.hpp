// A 4×4 board in 64 bits: four bits a cell, row by row, the top left cell lowest.
#pragma once

#include <cstdint>

namespace yams::g2048 {

using Bitboard = std::uint64_t;

namespace bits {

// One row, in the low 16 bits.
using Row = std::uint32_t;

inline constexpr int kSide = 4;
inline constexpr int kCellBits = 4;
inline constexpr int kRowBits = kSide * kCellBits;
inline constexpr Row kCellMask = 0xF;
inline constexpr Row kRowMask = 0xFFFF;

constexpr Row rowOf(Bitboard board, int row) {
  return static_cast<Row>(board >> (row * kRowBits)) & kRowMask;
}

// A board that holds only `cells`, as its row number `row`.
constexpr Bitboard asRow(Row cells, int row) { return Bitboard{cells} << (row * kRowBits); }

// A board that holds only one tile.
constexpr Bitboard asCell(Row rank, int row, int column) {
  return asRow(rank << (column * kCellBits), row);
}

// A board that holds only `cells`, as its column number `column`.
constexpr Bitboard asColumn(Row cells, int column) {
  Bitboard spread = cells;
  spread |= spread << 24;
  spread |= spread << 12;
  return (spread & 0x000F'000F'000F'000F) << (column * kCellBits);
}

// Swaps the bits under `mask` with those `distance` places higher.
constexpr Bitboard swapped(Bitboard board, Bitboard mask, int distance) {
  const Bitboard differing = (board ^ (board >> distance)) & mask;
  return board ^ differing ^ (differing << distance);
}

// Rows become columns: first within each 2×2 block, then the blocks themselves.
constexpr Bitboard transposed(Bitboard board) {
  return swapped(swapped(board, 0x0000'F0F0'0000'F0F0, 12), 0x0000'0000'FF00'FF00, 24);
}

// The lowest bit of each empty cell.
constexpr Bitboard emptyCells(Bitboard board) {
  board |= board >> 2;
  board |= board >> 1;
  return ~board & 0x1111'1111'1111'1111;
}

}  // namespace bits
}  // namespace yams::g2048
