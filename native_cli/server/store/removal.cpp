#include "native_cli/server/store/removal.hpp"

#include <thread>

#include "native_cli/server/limits.hpp"
#include "native_cli/server/store/database_file.hpp"
#include "native_cli/server/store/game_writer.hpp"
#include "native_cli/system/terminal.hpp"

namespace yams::server {
namespace {

constexpr text::Phrase kNotRemoved = text::tr("No game was removed: {0}.");
constexpr text::Phrase kNotShrunk =
    text::tr("yams: The file keeps its size, and new games will use the room: {0}.");

}  // namespace

std::set<std::string> removeGames(text::Language language, const std::filesystem::path& path,
                                  const std::set<std::string>& ids) {
  try {
    requireOurDatabase(language, path);
  } catch (const sqlite::Error& error) {
    throw cannotUse(language, path, error);
  }
  std::set<std::string> removed;
  try {
    GameWriter writer(openForWriting(std::filesystem::canonical(path)));
    removed = writer.remove(ids);
    if (!removed.empty()) writer.shrink();
  } catch (const sqlite::Error& error) {
    const std::string cause = describe(language, error);
    if (removed.empty()) throw cli::Failure(cli::Exit::Failed, kNotRemoved(language, cause));
    cli::tell(kNotShrunk(language, cause));
  }
  if (!removed.empty()) std::this_thread::sleep_for(kCacheTime);
  return removed;
}

}  // namespace yams::server
