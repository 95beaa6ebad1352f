// The rule of a move, on one row or column. Boards and the search's tables both go through it.
//
// - Tiles slide towards the front of the line, until they meet the edge or a different tile.
// - Two equal tiles merge into their sum, at the place of the one nearer the front.
// - A tile merges at most once a move.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>

namespace yams::g2048 {

// A tile as a power of two: 1 is the tile 2, and 11 the tile 2048.
using Rank = std::uint8_t;
inline constexpr Rank kEmpty = 0;

// The number written on a tile, or a sum of such numbers.
using Points = std::uint64_t;

constexpr Points pointsOf(Rank rank) { return rank == kEmpty ? 0 : Points{1} << rank; }

// What becomes of a tile that slides.
enum class Landing : std::uint8_t { Alone, Merged };

// Slides `line` in place, and calls `onTile(from, to, landing)` for each tile, front first.
template <class OnTile>
constexpr void slideLine(std::span<Rank> line, OnTile onTile) {
  std::size_t filled = 0;
  Rank mergeable = kEmpty;
  for (std::size_t from = 0; from < line.size(); ++from) {
    const Rank tile = std::exchange(line[from], kEmpty);
    if (tile == kEmpty) continue;
    if (tile == mergeable) {
      ++line[filled - 1];
      mergeable = kEmpty;
      onTile(from, filled - 1, Landing::Merged);
    } else {
      line[filled] = tile;
      mergeable = tile;
      onTile(from, filled++, Landing::Alone);
    }
  }
}

constexpr void slideLine(std::span<Rank> line) {
  slideLine(line, [](std::size_t, std::size_t, Landing) {});
}

}  // namespace yams::g2048
