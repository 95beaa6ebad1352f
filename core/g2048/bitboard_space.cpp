#include "core/g2048/bitboard_space.hpp"

#include <algorithm>

namespace yams::g2048 {
namespace {

using Line = std::array<Rank, bits::kSide>;

Line unpacked(bits::Row row) {
  Line line{};
  for (Rank& rank : line) {
    rank = static_cast<Rank>(row & bits::kCellMask);
    row >>= bits::kCellBits;
  }
  return line;
}

// Merging two 32768 tiles would not fit, but toBitboard() lets no such board in.
Bitboard packed(std::span<const Rank> ranks) {
  Bitboard cells = 0;
  for (std::size_t cell = 0; cell < ranks.size(); ++cell) {
    cells |= Bitboard{ranks[cell] & bits::kCellMask} << (cell * bits::kCellBits);
  }
  return cells;
}

std::uint16_t slidToFront(Line line) {
  slideLine(line);
  return static_cast<std::uint16_t>(packed(line));
}

std::uint16_t slidToBack(Line line) {
  std::reverse(line.begin(), line.end());
  slideLine(line);
  std::reverse(line.begin(), line.end());
  return static_cast<std::uint16_t>(packed(line));
}

}  // namespace

std::optional<Bitboard> toBitboard(const Board& board, Points headroom) {
  constexpr Points kTooLarge = pointsOf(bits::kCellMask + 1);
  if (board.size().side() != bits::kSide || board.sum() + headroom >= kTooLarge)
    return std::nullopt;
  return packed(board.ranks());
}

BitboardSpace::BitboardSpace(const Evaluation& evaluation) {
  for (bits::Row row = 0; row <= bits::kRowMask; ++row) {
    const Line line = unpacked(row);
    tables_->slid[row] = {slidToFront(line), slidToBack(line)};
    for (const Lane lane : {Lane::Edge, Lane::Inner}) {
      tables_->value[static_cast<std::size_t>(lane)][row] = evaluation.of(line, lane);
    }
  }
}

Replies<Bitboard> BitboardSpace::replies(Bitboard board) const {
  const Bitboard turned = bits::transposed(board);
  return {horizontal(slideRows(board, Front), board), horizontal(slideRows(board, Back), board),
          vertical(slideRows(turned, Front), turned), vertical(slideRows(turned, Back), turned)};
}

}  // namespace yams::g2048
