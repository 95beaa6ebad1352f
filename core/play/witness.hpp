// What a client of a table remembers, so that it need not trust the server: each state must go on
// from the last, and the draw that is revealed at the end must give every roll that was shown.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/result.hpp"
#include "core/game/match.hpp"
#include "core/play/change.hpp"

namespace yams::play {

// How a server was caught lying.
enum class Foul {
  OtherCommitment,
  InvalidRecord,  // It breaks the rules, or has dice that were never rolled.
  OtherPast,      // It has changed or dropped something that it showed.
  BadDraw,
  OtherNonce,
  OtherDice,  // It showed a roll that the draw does not give.
};

struct Witness {
  std::string commitment;  // As it was first seen.
  std::string nonce = {};  // Empty for one who only watches.
  std::optional<Seat> seat = std::nullopt;

  // The latest comes last. Before it stand those with a turn that its player left unfinished, whose
  // rolls no later record holds.
  std::vector<std::string> records = {};
};

struct Seen {
  Match match;
  std::vector<Change> changes;  // Since the record before, in playing order. None for the first.
};

// Takes in a state's commitment and record, which must be no older than the last. A foul leaves the
// witness as it was.
Result<Seen, Foul> see(Witness& witness, std::string_view commitment, std::string record);

}  // namespace yams::play
