#include "native_cli/console/plain/plain_console.hpp"

#include <filesystem>
#include <system_error>
#include <vector>

#include "core/base/parse.hpp"
#include "core/base/unicode.hpp"
#include "core/rules/presets.hpp"
#include "core/text/game_text.hpp"
#include "core/text/sheet_text.hpp"
#include "native_cli/cli/failure.hpp"
#include "native_cli/console/plain/commands.hpp"
#include "native_cli/console/plain/game.hpp"
#include "native_cli/console/players.hpp"
#include "native_cli/system/columns.hpp"
#include "native_cli/system/rules_files.hpp"
#include "native_cli/system/terminal.hpp"

namespace yams::cli {
namespace {

using text::Phrase;
using text::tr;

constexpr Phrase kResume = tr("Go on with it? [Y/n]");
constexpr Phrase kRulesInForce = tr("Rules: {0}. {1}");
constexpr Phrase kOtherRules =
    tr("For other rules, first type the name of a rules file, or one of: {0}.");
constexpr Phrase kCount = tr("How many players? [{0}]");
constexpr Phrase kBots = tr("To play against the computer, name a player {0}, {1}, {2} or {3}.");
constexpr Phrase kName = tr("Name of player {0}? [{1}]");

std::string otherRulesText(text::Language language) {
  std::string ids;
  for (const Rules& rules : presets()) ids.append(ids.empty() ? "" : ", ").append(rules.id());
  return kOtherRules(language, ids);
}

// By its id or its title, however they are spelt.
const Rules* presetTyped(text::Language language, std::string_view typed) {
  const std::string wanted = folded(typed);
  for (const Rules& rules : presets()) {
    if (folded(rules.id()) == wanted || folded(text::titleOf(language, rules)) == wanted)
      return &rules;
  }
  return nullptr;
}

}  // namespace

std::optional<std::string> PlainConsole::ask(std::string_view question) {
  if (takingDefaults_) return "";
  std::optional<std::string> answer = dialogue_.ask(question);
  if (answer || isTerminal(Stream::Input) || dialogue_.interrupted()) return answer;
  takingDefaults_ = true;
  return "";
}

std::optional<bool> PlainConsole::askToResume(std::string_view found) {
  dialogue_.say(found);
  for (;;) {
    const auto answer = ask(kResume.in(language_));
    if (!answer || commandIn(*answer) == LineCommand::Quit) return std::nullopt;
    if (answer->empty() || meansYes(*answer)) return true;
    if (meansNo(*answer)) return false;
    if (!isTerminal(Stream::Input)) {
      // The script did not expect this question, and its moves are not for that game.
      dialogue_.unread(*answer);
      return false;
    }
  }
}

void PlainConsole::tellOfRules(const Rules& rules) {
  if (takingDefaults_) return;
  const auto say = [&](std::string_view said) {
    for (const std::string& line : wrapped(said, outputWidth())) dialogue_.say(line);
  };
  say(kRulesInForce(language_, text::titleOf(language_, rules),
                    text::overviewOf(language_, rules)));
  say(otherRulesText(language_));
}

// Returns whether the answer names a preset or a file, even one that cannot be played.
bool PlainConsole::chooseRules(const std::string& answer, Setup& setup) {
  const Rules* known = presetTyped(language_, answer);
  std::error_code unknown;
  if (known == nullptr && !std::filesystem::is_regular_file(answer, unknown)) return false;
  try {
    setup.rules = known != nullptr ? *known : rulesNamed(language_, answer);
    tellOfRules(setup.rules);
  } catch (const Failure& failure) {
    dialogue_.warn(failure.what());
  }
  return true;
}

std::optional<int> PlainConsole::askForCount(Setup& setup) {
  for (;;) {
    const auto answer = ask(kCount(language_, play::kDefaultPlayerCount));
    if (!answer) return std::nullopt;
    if (answer->empty()) return play::kDefaultPlayerCount;
    if (isForTheGame(*answer) && !isTerminal(Stream::Input)) {
      dialogue_.unread(*answer);
      takingDefaults_ = true;
    } else if (commandIn(*answer) == LineCommand::Quit) {
      return std::nullopt;
    } else if (const int count = parseInteger<int>(*answer).value_or(0);
               count >= 1 && count <= kMaxPlayers) {
      return count;
    } else if (!chooseRules(*answer, setup)) {
      dialogue_.warn(text::describe(language_, play::SeatingError::PlayerCount));
    }
  }
}

bool PlainConsole::askForPlayer(Setup& setup) {
  const auto seat = static_cast<Seat>(setup.players.size());
  for (;;) {
    const auto answer = ask(kName(language_, seat + 1, text::defaultName(language_, seat)));
    // Only the whole word leaves, since somebody may be called Q.
    if (!answer || *answer == "quit" || *answer == "quitter") return false;
    const std::optional<std::string> reason = addPlayer(language_, *answer, setup);
    if (!reason) return true;
    dialogue_.warn(*reason);
  }
}

std::optional<Setup> PlainConsole::askForPlayers(Setup setup) {
  tellOfRules(setup.rules);
  const auto count = askForCount(setup);
  if (!count) return std::nullopt;
  if (setup.seed && !takingDefaults_) {
    dialogue_.say(kBots(language_, typedForm(BotLevel::Novice), typedForm(BotLevel::Casual),
                        typedForm(BotLevel::Expert), typedForm(BotLevel::Champion)));
  }
  for (Seat seat = 0; seat < *count; ++seat) {
    if (!askForPlayer(setup)) return std::nullopt;
  }
  return setup;
}

AfterGame PlainConsole::play(Session& session) { return playByLines(session, dialogue_); }

}  // namespace yams::cli
