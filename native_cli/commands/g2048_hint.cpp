#include <array>

#include <nlohmann/json.hpp>

#include "core/base/json.hpp"
#include "native_cli/cli/options.hpp"
#include "native_cli/commands/commands.hpp"
#include "native_cli/commands/g2048_options.hpp"
#include "native_cli/system/terminal.hpp"

namespace yams::cli {
namespace {

constexpr text::Phrase kNoTile = text::tr("The board has no tile to move.");

Exit runHint(const Call& call) {
  const text::Language language = call.language();
  const g2048::Board board = boardOf(call);
  if (board.largest() == g2048::kEmpty) call.reject(kBoard, kNoTile(language));

  const g2048::Hint hint = g2048::Searcher().hint(board, budgetOf(call));
  if (call.has(kJson)) {
    printLine(toLine({{"move", hint.direction ? Json(nameOf(*hint.direction)) : Json()},
                      {"nodes", hint.nodes},
                      {"steps", hint.steps}}));
  } else if (hint.direction) {
    printLine(text::k2048Hint(language, text::labelOf(language, *hint.direction)));
  } else {
    printLine(text::k2048Over(language));
  }
  return Exit::Success;
}

constexpr std::array kHintOptions{kBoard, kNodes, kJson};

}  // namespace

constexpr Command k2048HintCommand{
    .name = "2048 hint",
    .summary = text::tr("Suggest a move for a board"),
    .details = text::tr("The same board and --nodes give the same move on every machine."),
    .options = kHintOptions,
    .example = "yams 2048 hint --board \"64 32 8 2/4 16 2 0/2 0 0 0/0 0 0 2\"",
    .run = runHint};

}  // namespace yams::cli
