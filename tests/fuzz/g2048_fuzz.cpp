// Any bytes, read as a 2048 save or board, get a printable error or survive being written again.
#include <cstdint>
#include <cstdlib>

#include "core/base/unicode.hpp"
#include "core/g2048/history.hpp"
#include "core/g2048/search.hpp"
#include "core/text/g2048_text.hpp"

namespace yams::g2048 {
namespace {

void require(bool holds) {
  if (!holds) std::abort();
}

template <class Content, class Error>
bool accepted(const Result<Content, Error>& read) {
  if (read) return true;
  const std::string message = text::describe(text::Language::French, read.error());
  require(message == printable(message));
  return false;
}

void fuzz(std::string_view bytes) {
  if (const auto game = readGame(bytes); accepted(game)) {
    require(readGame(writeGame(*game))->board() == game->board());
  }
  if (const auto scores = readBestScores(bytes); accepted(scores)) {
    require(*readBestScores(writeBestScores(*scores)) == *scores);
  }
  if (const auto history = readHistory(bytes); accepted(history)) {
    require(readHistory(writeHistory(*history))->games() == history->games());
  }
  if (const auto board = parseBoard(bytes); accepted(board)) {
    require(*parseBoard(notationOf(*board)) == *board);
    static Searcher searcher;
    const Hint hint = searcher.hint(*board, 5000);
    require(hint.direction ? slide(*board, *hint.direction).moved : board->over());
  }
}

}  // namespace
}  // namespace yams::g2048

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  yams::g2048::fuzz({reinterpret_cast<const char*>(data), size});
  return 0;
}
