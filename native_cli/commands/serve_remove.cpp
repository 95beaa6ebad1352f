#include <array>
#include <set>
#include <string>

#include "core/base/unicode.hpp"
#include "native_cli/cli/call.hpp"
#include "native_cli/commands/commands.hpp"
#include "native_cli/commands/server_options.hpp"
#include "native_cli/server/game_id.hpp"
#include "native_cli/server/store/removal.hpp"
#include "native_cli/system/terminal.hpp"

namespace yams::cli {
namespace {

constexpr Option kIdsToRemove{.name = "ID",
                              .help = text::tr("The id of a game, or its link"),
                              .required = true,
                              .repeats = true};

constexpr std::array kServeRemoveOptions{kIdsToRemove, kServerDatabase};

constexpr text::Phrase kNotAGameId =
    text::tr("\"{0}\" is neither a game’s id, which has 10 letters and digits, nor its link.");
constexpr text::Phrase kGameRemoved = text::tr("Game {0} is removed.");
constexpr text::Phrase kNoGameToRemove = text::tr("yams: There is no game {0} in {1}.");

Exit runServeRemove(const Call& call) {
  const text::Language language = call.language();
  std::set<std::string> ids;
  for (const std::string& word : call.texts(kIdsToRemove)) {
    const auto id = server::gameIdIn(word);
    if (!id) throw Failure(Exit::BadInput, kNotAGameId(language, printable(word)));
    ids.insert(*id);
  }
  const Path database = serverDatabaseOf(call);
  const std::set<std::string> removed = server::removeGames(language, database, ids);
  for (const std::string& id : ids) {
    if (removed.contains(id)) {
      printLine(kGameRemoved(language, id));
    } else {
      tell(kNoGameToRemove(language, id, printable(database.native())));
    }
  }
  return removed == ids ? Exit::Success : Exit::Failed;
}

}  // namespace

constexpr Command kServeRemoveCommand{
    .name = "serve remove",
    .summary = text::tr("Remove games from the server’s database"),
    .details = text::tr(
        "Run it on the server’s machine. The server can keep running: it stops serving the "
        "games at once, and their room is free again. This cannot be undone."),
    .options = kServeRemoveOptions,
    .example = "yams serve remove gbqjk1djoh",
    .run = runServeRemove};

}  // namespace yams::cli
