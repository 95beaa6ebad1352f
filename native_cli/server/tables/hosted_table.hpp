// A table with what its server adds: keys, versions, and the events that store it. Changes and
// loading take the same step, so a table comes back from the disk as it was.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/base/json.hpp"
#include "core/play/table.hpp"
#include "native_cli/server/http/message.hpp"
#include "native_cli/server/store/table_log.hpp"

namespace yams::server {

class HostedTable {
 public:
  // The first event of a new table, which draws its id and its secret.
  static TableEvent opening(const Rules& rules, WallTime now);

  // These two throw an sqlite::Error for an event that cannot have happened.
  explicit HostedTable(const TableEvent& first);
  void replay(const TableEvent& event);

  const std::string& id() const { return id_; }
  const play::Table& table() const { return table_; }
  std::int64_t version() const { return std::ssize(changes_); }
  std::int64_t eventCount() const { return eventCount_; }
  WallTime lastEventAt() const { return lastEventAt_; }

  std::optional<Seat> seatOf(const std::string& keyDigest) const;
  int keyCount(Seat seat) const;

  // Whether this very move was made at that version.
  bool hasPlayed(Seat sender, std::int64_t atVersion, std::string_view line) const;

  // Gives a key to the seat of this nonce, which a new player takes if there is none.
  TableEvent sit(const std::string& name, const std::string& nonce, const std::string& keyDigest,
                 WallTime now);

  // The events to store: none for a move that changes nothing, and a second that opens a rematch.
  Result<std::vector<TableEvent>, play::TableRefusal> move(Seat sender, const std::string& line,
                                                           bool hostIsSilent, WallTime now);

  // The state of the API, as JSON.
  const Bytes& state();

  // Roughly what it takes in memory.
  std::size_t bytes() const;

 private:
  // What led from one version to the next.
  struct Change {
    Seat seat;
    std::string line;  // Empty for sitting down.
  };

  void seat(const std::string& name, const std::string& nonce, const std::string& keyDigest);
  void advance(Change change);
  TableEvent eventOf(const Json& what, WallTime now);

  std::string id_;
  play::Table table_;
  std::string next_;
  std::map<std::string, Seat> keys_;  // By digest.
  std::vector<Change> changes_;
  std::int64_t eventCount_ = 1;
  WallTime lastEventAt_;
  std::size_t storedBytes_;
  Bytes state_;  // Null until it is asked for.
};

}  // namespace yams::server
