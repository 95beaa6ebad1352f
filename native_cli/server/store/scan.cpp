#include "native_cli/server/store/scan.hpp"

#include <numeric>
#include <set>

#include <fmt/format.h>

#include "native_cli/server/game_id.hpp"
#include "native_cli/server/sha256.hpp"
#include "native_cli/server/store/clean_shape.hpp"

namespace yams::server {
namespace {

constexpr const char* kAllRows = "SELECT rowid, id, sha256, stored_at, upload, clean FROM games";

GameRow gameRowOf(const sqlite::Rows& rows) {
  return {rows.integer(0), rows[1], rows[2], rows[3], rows[4], rows[5]};
}

// Two random ids never differ by one character alone.
bool isOtherSpelling(std::string_view candidate, std::string_view id) {
  return isGameId(candidate) && std::inner_product(id.begin(), id.end(), candidate.begin(), 0,
                                                   std::plus(), std::not_equal_to()) == 1;
}

class Salvage {
 public:
  Salvage(sqlite::Database& database, const VisitGame& visit)
      : database_(database), visit_(visit) {}

  DamagedGames run() && {
    database_.execute("PRAGMA cell_size_check = ON");
    // A walk ends at the first bad page, so each is made from both ends.
    for (const char* direction : {"ASC", "DESC"}) {
      readIndex("id", direction, &Indexed::id);
      readIndex("sha256", direction, &Indexed::digest);
    }
    for (const char* direction : {"ASC", "DESC"}) walkTable(direction);
    seekRowsBetweenBadPages();

    for (const auto& [row, entry] : indexed_) {
      if (isGameId(entry.id)) damaged_.emplace(entry.id, entry.digest);
    }
    for (const std::string& id : intact_) damaged_.erase(id);
    return std::move(damaged_);
  }

 private:
  struct Indexed {
    std::string id;
    std::string digest;
  };

  void readIndex(const char* column, const char* direction, std::string Indexed::*field) {
    const std::string sql =
        fmt::format("SELECT rowid, {0} FROM games ORDER BY {0} {1}", column, direction);
    sqlite::Statement entries(database_, sql.c_str());
    for (sqlite::Rows rows = entries.run(); rows.nextReadable();) {
      indexed_[rows.integer(0)].*field = rows[1];
    }
  }

  void walkTable(const char* direction) {
    const std::string sql = fmt::format("{} ORDER BY rowid {}", kAllRows, direction);
    sqlite::Statement games(database_, sql.c_str());
    for (sqlite::Rows rows = games.run(); rows.nextReadable();) take(gameRowOf(rows));
  }

  void seekRowsBetweenBadPages() {
    std::set<std::int64_t> unread;
    for (const auto& [row, entry] : indexed_) {
      if (!read_.contains(row)) unread.insert(row);
    }
    sqlite::Statement game(database_, fmt::format("{} WHERE rowid = ?1", kAllRows).c_str());
    for (const std::int64_t row : unread) {
      if (sqlite::Rows rows = game.run(row); rows.nextReadable()) take(gameRowOf(rows));
    }
  }

  void take(GameRow game) {
    read_.insert(game.row);
    const Indexed entry = indexed_[game.row];
    if (!isGameId(game.id) || checksumOf(entry.id, game.clean) == Checksum::Right) {
      game.id = entry.id;
    }
    if (!isGameId(game.id)) return;

    const std::string digest = sha256(game.upload);
    if (!game.digest.starts_with(digest) && digest != entry.digest) {
      damaged_.emplace(game.id, entry.digest.empty() ? game.digest : entry.digest);
      return;
    }
    game.digest = digest;
    keep(game);
    if (checksumOf(game.id, game.clean) == Checksum::Right) {
      indexed_[game.row].id = game.id;  // It is proven, so any other in the index is no game's.
    } else if (isOtherSpelling(entry.id, game.id)) {
      game.id = entry.id;  // Either may be the one in people's links, so the game gets both.
      keep(game);
    }
  }

  void keep(const GameRow& game) {
    if (intact_.emplace(game.id).second) visit_(game);
  }

  sqlite::Database& database_;
  const VisitGame& visit_;
  std::map<std::int64_t, Indexed> indexed_;  // By row.
  std::set<std::int64_t> read_;
  std::set<std::string> intact_;
  DamagedGames damaged_;
};

}  // namespace

bool hasSoundStructure(sqlite::Database& database) {
  sqlite::Statement check(database, "PRAGMA integrity_check(1)");
  sqlite::Rows rows = check.run();
  return rows.nextReadable() && rows[0] == "ok";
}

DamagedGames scanGames(sqlite::Database& database, const VisitGame& visit) {
  DamagedGames damaged;
  sqlite::Statement games(database, kAllRows);
  for (sqlite::Rows rows = games.run(); rows.next();) {
    const GameRow game = gameRowOf(rows);
    if (game.digest.starts_with(sha256(game.upload))) {
      visit(game);
    } else {
      damaged.emplace(game.id, game.digest);
    }
  }
  return damaged;
}

DamagedGames salvageGames(sqlite::Database& database, const VisitGame& visit) {
  return Salvage(database, visit).run();
}

}  // namespace yams::server
