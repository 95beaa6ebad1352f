#include "core/text/seating.hpp"

#include <algorithm>

#include "core/base/unicode.hpp"
#include "core/text/rules_text.hpp"

namespace yams::text {
namespace {

constexpr Phrase kTooLong{"A name takes at most {0} bytes.", "Un nom fait au plus {0} octets."};
constexpr Phrase kPlayerCount{"A game takes 1 to {0} players.",
                              "Une partie se joue de 1 à {0} joueurs."};
constexpr Phrase kBotWithRealDice{"A bot cannot roll real dice.",
                                  "Un robot ne peut pas lancer de vrais dés."};

std::string nameOfBot(Language language, BotLevel level, const std::vector<Player>& others) {
  const auto twins = std::count_if(others.begin(), others.end(),
                                   [&](const Player& other) { return other.bot == level; });
  const std::string_view label = labelOf(language, level);
  return twins == 0 ? std::string(label) : fmt::format("{} {}", label, twins + 1);
}

}  // namespace

std::string defaultName(Language language, Seat seat) {
  return displayNames(language, std::vector<Player>(seat + 1)).back();
}

std::optional<std::string> seatPlayer(Language language, const Player& wanted,
                                      std::vector<Player>& players) {
  const std::string_view name = trimmed(wanted.name);
  const auto seat = static_cast<Seat>(players.size());
  if (seat == kMaxPlayers) return wrongPlayerCount(language);
  if (wanted.bot) {
    players.push_back({nameOfBot(language, *wanted.bot, players), wanted.bot});
    return std::nullopt;
  }
  if (name.size() > kLongestName) return kTooLong(language, kLongestName);
  players.push_back({name.empty() ? defaultName(language, seat) : decode(name).utf8});
  return std::nullopt;
}

std::string wrongPlayerCount(Language language) { return kPlayerCount(language, kMaxPlayers); }

std::optional<std::string> whyUnplayable(Language language, const Setup& setup) {
  const bool hasBot = std::any_of(setup.players.begin(), setup.players.end(),
                                  [](const Player& player) { return player.bot.has_value(); });
  if (hasBot && !setup.seed) return kBotWithRealDice(language);
  return std::nullopt;
}

}  // namespace yams::text
