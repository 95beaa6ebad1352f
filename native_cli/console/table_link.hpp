// What a console needs of a game that is played at a table, on several devices.
#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "core/game/match.hpp"
#include "core/play/change.hpp"

namespace yams::cli {

// How often a console that waits for a key looks for the others' moves.
inline constexpr std::chrono::milliseconds kTableLookInterval{50};

// Its calls throw a Failure where the table is gone, or its server is caught lying.
class TableLink {
 public:
  virtual ~TableLink() = default;

  // As it was last seen.
  virtual const Match& match() const = 0;

  // None for one who only watches.
  virtual std::optional<Seat> seat() const = 0;

  virtual bool isConnected() const = 0;
  virtual bool hasRematch() const = 0;

  // What has happened since the last call, one's own moves included. It does not wait.
  virtual std::vector<play::Change> follow() = 0;

  // Makes a move, or says why it was not made.
  virtual std::optional<std::string> send(const std::string& line) = 0;
};

}  // namespace yams::cli
