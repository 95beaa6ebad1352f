// Who may sit down to a new game, and under what name. Both front ends seat players through this,
// so that the same answers give the same record.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/text/phrase.hpp"
#include "core/yams/match.hpp"

namespace yams::text {

inline constexpr int kDefaultPlayerCount = 2;

// The `code` of the games that we record.
inline constexpr std::string_view kGameCode = "yams";

// "Player 2".
std::string defaultName(Language language, Seat seat);

// Seats one more player, or says in a line why not. A blank name becomes the default one, and a
// bot is named after its level: "Expert", then "Expert 2".
[[nodiscard]] std::optional<std::string> seatPlayer(Language language, const Player& wanted,
                                                    std::vector<Player>& players);

// One-line reasons.
std::string wrongPlayerCount(Language language);
std::optional<std::string> whyUnplayable(Language language, const Setup& setup);

}  // namespace yams::text
