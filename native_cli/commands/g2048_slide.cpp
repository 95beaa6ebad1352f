#include <array>

#include <nlohmann/json.hpp>

#include "core/view/g2048_view.hpp"
#include "native_cli/cli/options.hpp"
#include "native_cli/commands/commands.hpp"
#include "native_cli/commands/g2048_options.hpp"
#include "native_cli/system/columns.hpp"
#include "native_cli/system/terminal.hpp"

namespace yams::cli {
namespace {

constexpr text::Phrase kGained = text::tr("Points gained: {0}.");

Choices directionIds() {
  Choices ids;
  for (const g2048::Direction direction : g2048::kDirections) ids.push_back(nameOf(direction));
  return ids;
}

constexpr Option kDirection{.name = "--dir",
                            .value = "DIRECTION",
                            .help = text::tr("Which way the tiles slide"),
                            .choices = directionIds,
                            .required = true};

g2048::Direction directionOf(const Call& call) {
  return g2048::directionNamed(call.text(kDirection).value_or("")).value();
}

// In columns, and in a form that --board reads back.
void printBoard(const g2048::Board& board) {
  const int width = widthOf(std::to_string(g2048::pointsOf(board.largest())));
  for (int row = 0; row < board.size().side(); ++row) {
    for (int column = 0; column < board.size().side(); ++column) {
      const std::string tile = std::to_string(g2048::pointsOf(board.at({row, column})));
      print(padLeft(tile, column == 0 ? width : width + 1));
    }
    printLine();
  }
}

Exit runSlide(const Call& call) {
  const g2048::Slide result = slide(boardOf(call), directionOf(call));
  if (call.has(kJson)) {
    printLine(toLine({{"board", view::boardView(result.board)},
                      {"gained", result.gained},
                      {"moved", result.moved},
                      {"won", result.board.won()},
                      {"over", result.board.over()}}));
    return Exit::Success;
  }
  const text::Language language = call.language();
  printBoard(result.board);
  printLine(result.moved ? kGained(language, result.gained) : text::k2048Blocked(language));
  if (result.board.won()) printLine(text::k2048Won(language));
  if (result.board.over()) printLine(text::k2048Over(language));
  return Exit::Success;
}

constexpr std::array kSlideOptions{kBoard, kDirection, kJson};

}  // namespace

constexpr Command k2048SlideCommand{
    .name = "2048 slide",
    .summary = text::tr("Show what one move does to a board"),
    .details = text::tr("Shows the board before any new tile appears."),
    .options = kSlideOptions,
    .example = "yams 2048 slide --board \"8 8 16 0/0 0 0 0/0 0 0 0/0 0 0 2\" --dir left",
    .run = runSlide};

}  // namespace yams::cli
