// One game on several devices, as its server holds it: who sits where, who may do what, and what
// all may see. Keys, clocks and storage are the server's.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>

#include "core/play/live_game.hpp"

namespace yams::play {

enum class TableStatus : std::uint8_t { Open, Playing, Finished };

std::string_view idOf(TableStatus status);

// Why this sender may not do that now, whatever the rules of the game say.
enum class NotAllowed {
  HasBegun,
  NotBegun,
  IsOver,
  NotOver,
  NotHost,
  HostIsActive,
  NotTheirTurn,
  HasLeft,
};

// Why a line is no move at a table.
enum class NotATableMove { Unknown, NoSuchPlayer };

using TableRefusal = std::variant<NotAllowed, NotATableMove, Refused>;

// What a move that is not refused does.
enum class TableEffect { None, Changed, Rematch };

// The line that makes a move of a turn at a table. Nothing for any other move.
std::optional<std::string> lineOf(const Rules& rules, const Move& move);

// A typed line, with a French word for start, leave or remove put into the server's English.
std::string tableLineOf(std::string_view typed);

// The first of those who have not left.
std::optional<Seat> hostOf(const Game& game);

class Table {
 public:
  // `setup` has no players and no seed yet.
  Table(Setup setup, const std::string& secret);

  const Rules& rules() const { return setup_.rules; }
  TableStatus status() const;
  const std::string& commitment() const { return setup_.draw->commitment; }
  std::span<const Player> players() const { return setup_.players; }

  // The seat that was taken with this nonce. None once the game is over, when nonces are public.
  std::optional<Seat> seatWith(std::string_view nonce) const;

  // For an open table, a new nonce, and a player for whom whyNotSeated gives no reason.
  Seat sit(Player player, std::string nonce);

  // `hostIsSilent` lets any player remove the host. A refusal changes nothing.
  Result<TableEffect, TableRefusal> apply(Seat sender, std::string_view line, bool hostIsSilent);

  // The game as all may see it: until the end, without the secret, the nonces or the seed. None
  // until someone sits.
  std::optional<Match> shown() const;

 private:
  using Outcome = Result<TableEffect, TableRefusal>;

  const Game& game() const { return live_->game(); }
  Outcome start(Seat sender);
  Outcome remove(Seat sender, std::string_view number, bool hostIsSilent);
  Outcome leave(Seat player);
  Outcome playTurn(Seat sender, std::string_view line);
  void goOnWith(Game next);

  Setup setup_;                   // With the whole draw, and the seed once the game has begun.
  std::optional<LiveGame> live_;  // Once someone sits.
  bool hasRematch_ = false;
};

}  // namespace yams::play
