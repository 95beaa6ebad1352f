#include "core/play/seating.hpp"

#include <algorithm>
#include <utility>

#include "core/record/identity.hpp"

namespace yams::play {

Setup newSetup(const Rules& rules, std::string date, std::optional<std::uint64_t> entropy) {
  return {.rules = rules,
          .players = {},
          .code = std::string(kGameCode),
          .date = std::move(date),
          .id = entropy ? record::newGameId(*entropy) : ""};
}

std::optional<SeatingError> whyNotSeated(std::span<const Player> players, std::string_view name) {
  if (std::ssize(players) >= kMaxPlayers) return SeatingError::PlayerCount;
  if (name.size() > kLongestName) return SeatingError::NameTooLong;
  return std::nullopt;
}

bool isNameInUse(std::span<const Player> players, std::string_view name, NameKey key) {
  const std::string wanted = key(name);
  return std::any_of(players.begin(), players.end(),
                     [&](const Player& player) { return key(player.name) == wanted; });
}

std::optional<SeatingError> whyUnplayable(const Setup& setup) {
  const bool hasBot = std::any_of(setup.players.begin(), setup.players.end(),
                                  [](const Player& player) { return player.bot.has_value(); });
  if (hasBot && !setup.seed) return SeatingError::BotWithRealDice;
  return std::nullopt;
}

std::vector<Player> rematchPlayers(const Match& match) {
  const Game& game = match.game();
  const bool allLeft = game.card(ranking(game.cards()).front().seat).hasLeft();
  std::vector<Player> players;
  for (int place = 1; place <= game.playerCount(); ++place) {
    const Seat seat = place % game.playerCount();
    if (allLeft || !game.card(seat).hasLeft()) players.push_back(match.player(seat));
  }
  return players;
}

}  // namespace yams::play
