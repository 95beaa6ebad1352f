// The names that a new game's players take, and why one may not sit down. Both front ends seat
// players through this, so that the same answers give the same record.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/play/seating.hpp"
#include "core/text/phrase.hpp"

namespace yams::text {

// "Player 2".
std::string defaultName(Language language, Seat seat);

// Seats one more player, or says in a line why not. A blank name becomes the default one, and a
// bot is named after its level: "Expert", then "Expert 2". Neither takes a name that is in use.
[[nodiscard]] std::optional<std::string> seatPlayer(Language language, const Player& wanted,
                                                    std::vector<Player>& players,
                                                    NameKey key = tidyName);

// A one-line reason.
std::string describe(Language language, play::SeatingError error);

}  // namespace yams::text
