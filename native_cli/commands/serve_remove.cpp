#include <array>
#include <set>
#include <string>

#include "core/base/unicode.hpp"
#include "native_cli/cli/call.hpp"
#include "native_cli/commands/commands.hpp"
#include "native_cli/commands/server_database.hpp"
#include "native_cli/server/game_id.hpp"
#include "native_cli/server/store/removal.hpp"
#include "native_cli/system/terminal.hpp"

namespace yams::cli {
namespace {

constexpr Option kIdsToRemove{
    .name = "ID",
    .help = {"The id of a game, or its link", "L’identifiant d’une partie, ou son lien"},
    .required = true,
    .repeats = true};

constexpr std::array kServeRemoveOptions{kIdsToRemove, kServerDatabase};

constexpr text::Phrase kNotAGameId{
    "\"{0}\" is neither a game's id, which has 10 letters and digits, nor its link.",
    "« {0} » n’est ni l’identifiant d’une partie, qui a 10 lettres et chiffres, ni son lien."};
constexpr text::Phrase kGameRemoved{"Game {0} is removed.", "La partie {0} est supprimée."};
constexpr text::Phrase kNoGameToRemove{"yams: There is no game {0} in {1}.",
                                       "yams : Il n’y a pas de partie {0} dans {1}."};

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
    .summary = {"Remove games from the server's database",
                "Supprimer des parties de la base du serveur"},
    .details = {"Run it on the server's machine. The server can keep running: it stops serving the "
                "games at once, and their room is free again. This cannot be undone.",
                "À lancer sur la machine du serveur. Celui-ci peut rester en marche : il cesse "
                "aussitôt de servir ces parties, et leur place est libérée. C’est définitif."},
    .options = kServeRemoveOptions,
    .example = "yams serve remove gbqjk1djoh",
    .run = runServeRemove};

}  // namespace yams::cli
