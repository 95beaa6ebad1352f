#include "native_cli/console/players.hpp"

#include <algorithm>

#include "core/base/unicode.hpp"
#include "core/text/game_text.hpp"
#include "native_cli/system/name_key.hpp"

namespace yams::cli {
namespace {

using text::Language;
using text::Phrase;
using text::tr;

constexpr std::string_view kBotPrefix = "bot:";

constexpr Phrase kNoSuchBot = tr("There is no bot \"{0}\". The bots are {1}.");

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

}  // namespace

std::optional<std::string> addPlayer(Language language, std::string_view typed,
                                     std::vector<Player>& players) {
  const std::string_view name = trimmed(typed);
  if (!name.starts_with(kBotPrefix)) {
    return text::seatPlayer(language, {std::string(name)}, players, nameKey);
  }
  const std::string_view id = name.substr(kBotPrefix.size());
  const auto level = botNamed(language, id);
  if (!level) return noSuchBot(language, id);
  return text::seatPlayer(language, {"", level}, players, nameKey);
}

std::optional<std::string> addPlayer(Language language, std::string_view typed, Setup& setup) {
  if (auto reason = addPlayer(language, typed, setup.players)) return reason;
  const auto error = play::whyUnplayable(setup);
  if (!error) return std::nullopt;
  setup.players.pop_back();
  return text::describe(language, *error);
}

Result<std::vector<Player>, std::string> playersIn(Language language, std::string_view list) {
  if (trimmed(list).empty()) return text::describe(language, play::SeatingError::PlayerCount);
  std::vector<Player> players;
  for (std::size_t start = 0; start <= list.size();) {
    const std::size_t end = std::min(list.find(',', start), list.size());
    if (auto reason = addPlayer(language, list.substr(start, end - start), players)) return *reason;
    start = end + 1;
  }
  return players;
}

std::string typedForm(BotLevel level) { return fmt::format("{}{}", kBotPrefix, idOf(level)); }

}  // namespace yams::cli
