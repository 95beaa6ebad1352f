#include "native_cli/server/store/startup_check.hpp"

#include "core/base/unicode.hpp"
#include "native_cli/server/store/clean_shape.hpp"
#include "native_cli/server/store/database_file.hpp"
#include "native_cli/server/store/rebuild.hpp"
#include "native_cli/server/store/scan.hpp"
#include "native_cli/system/files.hpp"
#include "native_cli/system/terminal.hpp"

namespace yams::server {
namespace {

namespace fs = std::filesystem;

constexpr text::Phrase kRebuilt = text::tr(
    "yams: The database was damaged, and has been rebuilt. The damaged file is kept as {0}.");
constexpr text::Phrase kNotRebuilt = text::tr(
    "yams: The database is damaged, and cannot be rebuilt: {0}. Its intact games are served, and "
    "uploads are refused until a start that can rebuild it.");

// Returns the rows of the intact games where the structure is damaged, and else none.
RowsById findDamage(const fs::path& path, DamageLog& damage) {
  sqlite::Database database = openWithoutWriting(path);
  database.execute("BEGIN");  // One view, though a second server may be writing.
  const bool isSound = hasSoundStructure(database);
  RowsById salvaged;
  const auto visit = [&](const GameRow& game) {
    if (!isSound) salvaged.emplace(game.id, game.row);
    if (checksumOf(game.id, game.clean) == Checksum::Wrong) {
      damage.report(game.id, Damage::CleanShape);
    }
  };
  const DamagedGames damaged = isSound ? scanGames(database, visit) : salvageGames(database, visit);
  for (const auto& [id, digest] : damaged) damage.report(id, Damage::Game);
  if (!isSound && salvaged.empty()) throw sqlite::Error::damaged();
  return salvaged;
}

bool tryToRebuild(text::Language language, const fs::path& path) {
  try {
    cli::tell(kRebuilt(language, printable(rebuildDatabase(path).native())));
    return true;
  } catch (const sqlite::Error& error) {
    const bool isDamage = error.kind() == sqlite::Error::Kind::Damaged;
    cli::tell(kNotRebuilt(language, isDamage ? error.what() : describe(language, error)));
  } catch (const std::system_error& error) {
    cli::tell(kNotRebuilt(language, cli::describe(language, error.code())));
  }
  return false;
}

}  // namespace

CheckedDatabase checkDatabase(text::Language language, const fs::path& path, DamageLog& damage) {
  const std::error_code error = createPrivateFile(path);
  if (error.value() == ENOSPC || error.value() == EDQUOT) {
    return {fs::weakly_canonical(fs::absolute(path))};
  }
  if (error) throw cannotUse(language, path, error);
  requireOurDatabase(language, path);

  const fs::path file = fs::canonical(path);
  RowsById salvaged = findDamage(file, damage);
  closeToOtherUsers(language, file);
  if (salvaged.empty() || tryToRebuild(language, file)) return {file};
  return {file, std::move(salvaged)};
}

}  // namespace yams::server
