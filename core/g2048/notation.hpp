// A board as one line of text: "8 8 16 0/0 0 0 0/0 0 0 0/0 0 0 2". Rows run from the top, and 0 is
// an empty cell.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/base/result.hpp"
#include "core/g2048/board.hpp"

namespace yams::g2048 {

// Far beyond any game, and low enough that a move's gain is exact as a JavaScript number.
inline constexpr Rank kLargestWrittenRank = 40;

struct BoardError {
  enum class Kind : std::uint8_t {
    BadSize,    // There are `rows` rows.
    NotSquare,  // Row number `row`, from 1, has `cells` cells, and there are `rows` rows.
    BadTile,    // Row number `row`, from 1, holds `word`.
  };

  Kind kind = Kind::BadSize;
  std::size_t rows = 0;
  std::size_t row = 0;
  std::size_t cells = 0;
  std::string word = {};
};

// "2048" is rank 11, and "0" is `kEmpty`.
std::optional<Rank> parseTile(std::string_view word);

Result<Board, BoardError> parseBoard(std::string_view text);

std::string notationOf(const Board& board);

}  // namespace yams::g2048
