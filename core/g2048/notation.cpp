#include "core/g2048/notation.hpp"

#include <algorithm>
#include <bit>
#include <vector>

#include "core/base/parse.hpp"
#include "core/base/unicode.hpp"

namespace yams::g2048 {
namespace {

using BoardFault = BoardError::Kind;

// The parts of `text` that are not empty.
std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> parts;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find_first_of(separators), text.size());
    if (end > 0) parts.push_back(text.substr(0, end));
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return parts;
}

}  // namespace

std::optional<Rank> parseTile(std::string_view word) {
  const std::optional<Points> points = parseInteger<Points>(word);
  if (!points || *points > pointsOf(kLargestWrittenRank)) return std::nullopt;
  const Rank rank = *points == 0 ? kEmpty : static_cast<Rank>(std::countr_zero(*points));
  if (pointsOf(rank) != *points) return std::nullopt;
  return rank;
}

Result<Board, BoardError> parseBoard(std::string_view text) {
  const std::vector<std::string_view> rows = split(trimmed(text), "/\n");
  const std::optional<Size> size = Size::of(static_cast<std::int64_t>(rows.size()));
  if (!size) return BoardError{BoardFault::BadSize, rows.size()};
  Board board(*size);
  for (std::size_t row = 0; row < rows.size(); ++row) {
    const std::vector<std::string_view> words = split(rows[row], " ,\t\r");
    BoardError error{BoardFault::NotSquare, rows.size(), row + 1, words.size()};
    if (words.size() != rows.size()) return error;
    for (std::size_t column = 0; column < words.size(); ++column) {
      const std::optional<Rank> rank = parseTile(words[column]);
      if (!rank) {
        error.kind = BoardFault::BadTile;
        error.word = words[column];
        return error;
      }
      board.put({{static_cast<int>(row), static_cast<int>(column)}, *rank});
    }
  }
  return board;
}

std::string notationOf(const Board& board) {
  const auto side = static_cast<std::size_t>(board.size().side());
  std::string text;
  for (std::size_t index = 0; index < board.ranks().size(); ++index) {
    if (index > 0) text += index % side == 0 ? '/' : ' ';
    text += std::to_string(pointsOf(board.ranks()[index]));
  }
  return text;
}

}  // namespace yams::g2048
