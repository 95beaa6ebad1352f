#include "core/text/seating.hpp"

#include <utility>

#include <fmt/format.h>

#include "core/base/unicode.hpp"
#include "core/text/game_text.hpp"

namespace yams::text {
namespace {

using play::SeatingError;

constexpr Phrase kNameTooLong = tr("A name takes at most {0} bytes.");
constexpr Phrase kWrongPlayerCount = tr("A game takes 1 to {0} players.");
constexpr Phrase kBotWithRealDice = tr("A bot cannot roll real dice.");

std::string nameOfBot(Language language, BotLevel level, int number) {
  const std::string_view label = labelOf(language, level);
  return number == 1 ? std::string(label) : fmt::format("{} {}", label, number);
}

std::string nameToSeat(Language language, const Player& wanted, const std::vector<Player>& players,
                       NameKey key) {
  const std::string_view typed = trimmed(wanted.name);
  if (!wanted.bot && !typed.empty()) return decode(typed).utf8;
  for (int taken = 0;; ++taken) {
    std::string name = wanted.bot
                           ? nameOfBot(language, *wanted.bot, taken + 1)
                           : defaultName(language, static_cast<Seat>(players.size()) + taken);
    if (!play::isNameInUse(players, name, key)) return name;
  }
}

}  // namespace

std::string defaultName(Language language, Seat seat) {
  return displayNames(language, std::vector<Player>(seat + 1)).back();
}

std::optional<std::string> seatPlayer(Language language, const Player& wanted,
                                      std::vector<Player>& players, NameKey key) {
  std::string name = nameToSeat(language, wanted, players, key);
  if (const auto error = play::whyNotSeated(players, name)) return describe(language, *error);
  players.push_back({std::move(name), wanted.bot});
  return std::nullopt;
}

std::string describe(Language language, SeatingError error) {
  switch (error) {
    case SeatingError::PlayerCount: return kWrongPlayerCount(language, kMaxPlayers);
    case SeatingError::NameTooLong: return kNameTooLong(language, kLongestName);
    case SeatingError::BotWithRealDice: return kBotWithRealDice(language);
  }
  return {};
}

}  // namespace yams::text
