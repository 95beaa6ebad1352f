// Who may sit down to a new game. core/text/seating.hpp has the default names and the reasons.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/name_key.hpp"
#include "core/game/match.hpp"

namespace yams::play {

inline constexpr int kDefaultPlayerCount = 2;

// The `code` of the games that we record.
inline constexpr std::string_view kGameCode = "yams";

enum class SeatingError { PlayerCount, NameTooLong, BotWithRealDice };

// A game that has no players yet, and real dice until it is given a seed. Its identity comes from
// `entropy`, which must be drawn anew for each game, and apart from the seed.
Setup newSetup(const Rules& rules, std::string date, std::optional<std::uint64_t> entropy);

// Why one more player, of this name, may not join these. Two people may share a name.
std::optional<SeatingError> whyNotSeated(std::span<const Player> players, std::string_view name);

// Whether one of them has this name, in any spelling.
bool isNameInUse(std::span<const Player> players, std::string_view name, NameKey key);

// Why the players may not play with these dice, or by these rules.
std::optional<SeatingError> whyUnplayable(const Setup& setup);

// The players of the next game: the first one goes last, and those who left are out, unless all
// did.
std::vector<Player> rematchPlayers(const Match& match);

}  // namespace yams::play
