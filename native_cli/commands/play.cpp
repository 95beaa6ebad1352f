// yams play: the command that runs when none is named.
#include <algorithm>
#include <array>
#include <memory>
#include <vector>

#include "core/base/unicode.hpp"
#include "native_cli/cli/options.hpp"
#include "native_cli/commands/commands.hpp"
#include "native_cli/console/file_names.hpp"
#include "native_cli/console/game_end.hpp"
#include "native_cli/console/open_console.hpp"
#include "native_cli/console/plain/recap.hpp"
#include "native_cli/console/players.hpp"
#include "native_cli/console/saved_game.hpp"
#include "native_cli/solving/engine.hpp"
#include "native_cli/system/entropy.hpp"
#include "native_cli/system/terminal.hpp"
#include "native_cli/system/today.hpp"

namespace yams::cli {
namespace {

using text::Phrase;
using text::tr;

constexpr std::string_view kManual = "manual";

constexpr Option kPlayers{
    .name = "--players",
    .value = "A,B",
    .help = tr("1 to 16 names; bot:novice, bot:casual, bot:expert and bot:champion are the "
               "computer’s players (default: ask)")};
constexpr Option kPlayDice{.name = "--dice",
                           .value = "DICE",
                           .help = tr("With manual, keep the score of a game with real dice"),
                           .choices = [] {
                             return Choices{"auto", kManual};
                           }};
constexpr Option kPlayOut{
    .name = "--out",
    .value = "FILE",
    .help =
        tr("Where to save (default: yams-DATE-NAMES.json). A record that is there is kept under "
           "another name")};
constexpr Option kResume{
    .name = "--resume", .value = "FILE", .help = tr("Go on with a saved game")};

// With any of these, the user has said which game to play.
constexpr std::array kGameOptions{kPlayers, kRules, kSeed, kPlayDice, kPlayOut, kResume};
constexpr std::array kPlayOptions{kPlayers, kRules, kSeed, kPlayDice, kPlayOut, kResume, kPlain};

constexpr Phrase kRealDiceHaveNoSeed = tr("real dice have no seed.");
constexpr Phrase kNeedsFile = tr("it takes the name of a file.");
constexpr Phrase kNotAsSaved =
    tr("the saved game says otherwise, and it cannot change once begun.");
constexpr Phrase kAlreadyOver = tr("This game is already over. {0}");
constexpr Phrase kEarlierGameSaved = tr("An earlier game is saved in {0}");

// The standard streams carry the game itself, and a resumed game is written back.
void requireFiles(const Call& call) {
  for (const Option& option : {kPlayOut, kResume, kRules}) {
    const auto path = call.text(option);
    if (path == "" || path == "-") call.reject(option, kNeedsFile(call.language()));
  }
  std::error_code unknown;
  if (!call.has(kPlayOut) && std::filesystem::is_other(call.text(kResume).value_or(""), unknown)) {
    call.reject(kResume, kNeedsFile(call.language()));
  }
}

// It has no players unless the call names them.
Setup setupOf(const Call& call) {
  Setup setup = play::newSetup(rulesOf(call), today(), secureRandom());
  if (call.text(kPlayDice) != kManual) {
    setup.seed = seedOf(call);
  } else if (call.has(kSeed)) {
    call.reject(kSeed, kRealDiceHaveNoSeed(call.language()));
  }
  if (const auto list = call.text(kPlayers)) {
    const auto players = playersIn(call.language(), *list);
    if (!players) call.reject(kPlayers, players.error());
    setup.players = *players;
  }
  if (const auto error = play::whyUnplayable(setup)) {
    call.reject(kPlayDice, text::describe(call.language(), *error));
  }
  return setup;
}

// The line that began a game, with --resume added, is no conflict.
void rejectConflicts(const Call& call, const Setup& asked, const Setup& saved) {
  const auto require = [&](const Option& option, bool agrees) {
    if (call.has(option) && !agrees) call.reject(option, kNotAsSaved(call.language()));
  };
  // A bot's name depends on the language, and on the release that seated it.
  const auto isSame = [](const Player& a, const Player& b) {
    return a.bot == b.bot && (a.bot || a.name == b.name);
  };
  require(kPlayers, std::ranges::equal(asked.players, saved.players, isSame));
  require(kRules, asked.rules == saved.rules);
  require(kSeed, asked.seed == saved.seed);
  require(kPlayDice, asked.seed.has_value() == saved.seed.has_value());
}

struct Start {
  Match match;
  SaveFile file;
  bool canBeSaved = true;  // A finished game inside a file of several is only shown.
};

Start resumed(const Call& call, SavedGame saved) {
  const auto out = call.text(kPlayOut);
  std::error_code different;
  const bool needsOwnFile = saved.embedded && !saved.match.game().finished();
  if (needsOwnFile || (out && !std::filesystem::equivalent(*out, saved.path, different))) {
    return {saved.match, SaveFile::create(call.language(), saved.match, out)};
  }
  return {saved.match, SaveFile(call.language(), saved.path, std::move(saved.content)),
          !saved.embedded};
}

Start begun(const Call& call, const Setup& setup) {
  const Match match(setup);
  return {match, SaveFile::create(call.language(), match, call.text(kPlayOut))};
}

// The same rules and kind of dice, in a file of its own.
Start rematchOf(const Call& call, const Match& played) {
  Setup setup = play::newSetup(played.game().rules(), today(), secureRandom());
  setup.players = play::rematchPlayers(played);
  if (const auto seed = played.setup().seed)
    setup.seed = call.has(kSeed) ? mix(*seed) : secureRandom();
  const Match match(setup);
  const Path out = call.text(kPlayOut).value_or("");
  std::error_code unknown;
  const bool followsOut = std::filesystem::is_regular_file(out, unknown);
  return {match, SaveFile::createBeside(call.language(), match,
                                        followsOut ? out : defaultFileName(setup))};
}

// The game, where the call leaves nothing to ask.
std::optional<Start> startOf(const Call& call, const Setup& setup) {
  if (const auto path = call.text(kResume)) {
    SavedGame saved = openSavedGame(call.language(), *path);
    rejectConflicts(call, setup, saved.match.setup());
    return resumed(call, std::move(saved));
  }
  if (setup.players.empty()) return std::nullopt;
  return begun(call, setup);
}

std::optional<Start> askForStart(const Call& call, const Setup& setup, Console& console) {
  const bool namesNoGame = std::none_of(kGameOptions.begin(), kGameOptions.end(),
                                        [&](const Option& option) { return call.has(option); });
  if (auto found = namesNoGame ? findUnfinishedGame(call.language()) : std::nullopt) {
    const auto wanted = console.askToResume(describe(call.language(), *found));
    if (!wanted) return std::nullopt;
    if (*wanted) return resumed(call, std::move(*found));
  }
  const auto completed = console.askForPlayers(setup);
  if (!completed) return std::nullopt;
  return begun(call, *completed);
}

Exit runPlay(const Call& call) {
  requireFiles(call);
  const Setup setup = setupOf(call);
  std::optional<Start> start = startOf(call, setup);
  const bool over = start && start->match.game().finished();
  if (over) tell(trimmed(kAlreadyOver(call.language(), start->file.outcome().news)));

  const Interrupts interrupts;
  StandardDialogue dialogue(interrupts);
  std::unique_ptr<Console> console =
      !start || start->canBeSaved
          ? openConsole(call.language(), call.has(kPlain), interrupts, dialogue)
          : nullptr;
  if (!start) start = askForStart(call, setup, *console);
  if (!start) return Exit::Success;
  solver::Engine engine = programEngine(call.language());
  std::optional<Session> session(std::in_place, call.language(), start->match, start->file, engine);
  std::vector<Path> earlierGames;
  // A game that is not saved is not left behind: its end says how to keep it.
  while (console && console->play(*session) == AfterGame::Rematch &&
         !start->file.outcome().failed) {
    earlierGames.push_back(start->file.latest().value());
    start = rematchOf(call, session->match());
    session.emplace(call.language(), start->match, start->file, engine);
  }
  const bool resultShown = console && console->leavesItsLines();
  console.reset();  // Gives the terminal back.

  const bool finished = session->game().finished();
  if (finished && !resultShown) printLine(resultText(*session));
  const Exit exit = printGameEnd(*session, start->file);
  for (const Path& path : earlierGames)
    printLine(kEarlierGameSaved(call.language(), shellWord(path)));
  interrupts.release();
  if (finished) offerFollowUps(*session, start->file, engine, dialogue);
  return exit;
}

}  // namespace

constexpr Command kPlayCommand{
    .name = "play",
    .summary = tr("Play Yam’s, with people and bots"),
    .details = tr(
        "At a terminal the game is full-screen, and ? shows its keys. With --plain, or in "
        "a pipe, it reads one command a line: keep 335, score full, hint, undo, redo, rename, "
        "rematch, help, quit; with columns score full@2, strike yams@4, call full; and with real "
        "dice write 22 chance, dice 33156, correct, join, leave, skip, back, finish. The "
        "record is saved after every roll and every turn."),
    .options = kPlayOptions,
    .example = "yams play --players Léa,Basile,bot:expert",
    .run = runPlay};

}  // namespace yams::cli
