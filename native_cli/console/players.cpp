#include "native_cli/console/players.hpp"

#include <algorithm>

#include "core/base/unicode.hpp"
#include "core/text/rules_text.hpp"

namespace yams::cli {
namespace {

using text::Language;
using text::Phrase;

constexpr std::string_view kBotPrefix = "bot:";
constexpr std::size_t kLongestName = 1000;

constexpr Phrase kNoSuchBot{"There is no bot \"{0}\". The bots are {1}.",
                            "Le robot « {0} » n'existe pas. Les robots sont {1}."};
constexpr Phrase kTooLong{"A name takes at most {0} bytes.", "Un nom fait au plus {0} octets."};
constexpr Phrase kPlayerCount{"A game takes 1 to {0} players.",
                              "Une partie se joue de 1 à {0} joueurs."};
constexpr Phrase kBotWithRealDice{"A bot cannot roll real dice.",
                                  "Un robot ne peut pas lancer de vrais dés."};

std::string noSuchBot(Language language, std::string_view id) {
  std::vector<std::string> known;
  known.reserve(kBotLevels.size());
  for (const BotLevel level : kBotLevels) known.push_back(typedForm(level));
  return kNoSuchBot(language, printable(id), text::listOf(language, known));
}

// By its id, or by the name that it is shown with.
std::optional<BotLevel> botNamed(Language language, std::string_view name) {
  for (const BotLevel level : kBotLevels) {
    if (folded(text::labelOf(language, level)) == folded(name)) return level;
  }
  return botLevelWithId(folded(name));
}

Player botAmong(Language language, BotLevel level, const std::vector<Player>& others) {
  const auto twins = std::count_if(others.begin(), others.end(),
                                   [&](const Player& other) { return other.bot == level; });
  const std::string_view label = text::labelOf(language, level);
  return {twins == 0 ? std::string(label) : fmt::format("{} {}", label, twins + 1), level};
}

}  // namespace

std::string defaultName(Language language, Seat seat) {
  return text::displayNames(language, std::vector<Player>(seat + 1)).back();
}

std::optional<std::string> addPlayer(Language language, std::string_view typed,
                                     std::vector<Player>& players) {
  const std::string_view name = trimmed(typed);
  const auto seat = static_cast<Seat>(players.size());
  if (seat == kMaxPlayers) return wrongPlayerCount(language);
  if (name.size() > kLongestName) return kTooLong(language, kLongestName);
  if (name.starts_with(kBotPrefix)) {
    const std::string_view id = name.substr(kBotPrefix.size());
    const auto level = botNamed(language, id);
    if (!level) return noSuchBot(language, id);
    players.push_back(botAmong(language, *level, players));
  } else {
    players.push_back({name.empty() ? defaultName(language, seat) : decode(name).utf8});
  }
  return std::nullopt;
}

Result<std::vector<Player>, std::string> playersIn(Language language, std::string_view list) {
  if (trimmed(list).empty()) return wrongPlayerCount(language);
  std::vector<Player> players;
  for (std::size_t start = 0; start <= list.size();) {
    const std::size_t end = std::min(list.find(',', start), list.size());
    if (auto reason = addPlayer(language, list.substr(start, end - start), players)) return *reason;
    start = end + 1;
  }
  return players;
}

std::string typedForm(BotLevel level) { return fmt::format("{}{}", kBotPrefix, idOf(level)); }

std::string wrongPlayerCount(Language language) { return kPlayerCount(language, kMaxPlayers); }

std::optional<std::string> whyUnplayable(Language language, const Setup& setup) {
  const bool hasBot = std::any_of(setup.players.begin(), setup.players.end(),
                                  [](const Player& player) { return player.bot.has_value(); });
  if (hasBot && !setup.seed) return kBotWithRealDice(language);
  return std::nullopt;
}

}  // namespace yams::cli
