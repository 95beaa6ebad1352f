// yams 2048: the game itself. The commands under it are in the files g2048_*.cpp.
#include <array>

#include "core/g2048/history.hpp"
#include "core/text/g2048_file_text.hpp"
#include "core/text/g2048_text.hpp"
#include "native_cli/cli/options.hpp"
#include "native_cli/commands/commands.hpp"
#include "native_cli/console/g2048/full.hpp"
#include "native_cli/console/g2048/plain.hpp"
#include "native_cli/console/screen/screen.hpp"
#include "native_cli/system/folders.hpp"
#include "native_cli/system/terminal.hpp"

namespace yams::cli {
namespace {

using g2048_console::Controller;
using text::Phrase;
using text::tr;

constexpr Option kSize{
    .name = "--size",
    .value = "N",
    .help = tr("Play on N×N, from 2 to 16 (default: the last size played, or 4)")};
constexpr Option kNew{.name = "--new", .help = tr("Start a new game")};
constexpr Option kLoad{.name = "--load",
                       .value = "FILE",
                       .help = tr("Go on with a game from the page or from --export")};
constexpr Option kExport{
    .name = "--export",
    .value = "FILE",
    .help = tr("Instead of playing, write the game to FILE, or - for standard output")};

constexpr std::array k2048Options{kSize, kSeed, kNew, kPlain, kLoad, kExport};

constexpr Phrase kNotWithLoad =
    tr("it does not go with --load, whose file says which game to play.");
constexpr Phrase kCannotLoad = tr("Cannot load {0}. {1}");
constexpr Phrase kNotWithExport = tr("it does not go with --export, which changes no game.");
constexpr Phrase kNothingToExport = tr("There is no game to export: no move has been played.");
constexpr Phrase kExported = tr("The game is in {0}. The page loads it, and so does --load.");
constexpr Phrase kSavedOnExit =
    tr("Score {0}, best {1}. The game is saved: `yams 2048` resumes it.");

std::optional<g2048::Game> gameToLoad(const Call& call) {
  const text::Language language = call.language();
  const auto path = call.text(kLoad);
  if (!path) return std::nullopt;
  for (const Option& option : {kSize, kSeed, kNew}) {
    if (call.has(option)) call.reject(option, kNotWithLoad(language));
  }
  const std::string bytes = g2048_console::readSaveFile(language, *path);
  auto game = g2048::readGame(bytes);
  if (game) return std::move(*game);
  throw Failure(Exit::BadInput,
                kCannotLoad(language, shellWord(*path),
                            text::describeRefusedFile(language, bytes, game.error())));
}

std::optional<g2048::Size> sizeOf(const Call& call) {
  return g2048::Size::of(call.integer(kSize, g2048::Size::kMin, g2048::Size::kMax).value_or(0));
}

g2048_console::SaveFolder savesFolder() { return g2048_console::SaveFolder(dataFolder() / "2048"); }

// Every argument is checked first, so that a wrong call changes no save.
Controller openGame(const Call& call) {
  const auto size = sizeOf(call);
  const Seed seed = seedOf(call);
  std::optional<g2048::Game> loaded = gameToLoad(call);

  Controller controller(call.language(), savesFolder(), seed);
  if (loaded) controller.replace(std::move(*loaded));
  if (size) controller.resize(*size, seed);
  // The line that began a game resumes it.
  if (call.has(kNew) || (call.has(kSeed) && controller.game().seed() != seed)) {
    controller.replace({controller.game().size(), seed});
  }
  return controller;
}

// The session is never stored, so the saves stay as they are.
g2048::Game gameToExport(const Call& call) {
  const text::Language language = call.language();
  for (const Option& option : {kSeed, kNew, kLoad}) {
    if (call.has(option)) call.reject(option, kNotWithExport(language));
  }
  g2048::Session session(savesFolder().read(language), Seed{});
  if (const auto size = sizeOf(call)) session.resize(*size, Seed{});
  if (!session.game().moves().empty()) return session.game();
  for (const g2048::Notice& notice : session.takeNotices()) {
    if (!notice.isDamage() && notice.kind != g2048::Notice::Kind::NewerSave) continue;
    throw Failure(Exit::BadInput, kCannotLoad(language, shellWord(savesFolder().path()),
                                              text::describe(language, notice.error)));
  }
  throw Failure(Exit::Failed, kNothingToExport(language));
}

void exportGame(const Call& call, const Path& path) {
  const g2048::Game game = gameToExport(call);
  const std::string save = g2048::writeGame(game);
  if (path == "-") return print(save);
  const auto isEarlierState = [&](std::string_view old) {
    const auto earlier = g2048::readGame(old);
    return earlier && g2048::PastGame::of(*earlier).leadsTo(game);
  };
  writeUserFile(call.language(), path, save, isEarlierState);
  tell(kExported(call.language(), shellWord(path)));
}

Exit run2048(const Call& call) {
  if (const auto path = call.text(kExport)) {
    exportGame(call, *path);
    return Exit::Success;
  }
  Controller controller = openGame(call);
  const Interrupts interrupts;
  if (call.has(kPlain) || !Screen::isAvailable()) {
    g2048_console::playPlain(controller, interrupts);
  } else {
    g2048_console::playFullScreen(controller, interrupts);
    tell(controller.savingProblem().value_or(
        kSavedOnExit(call.language(), controller.game().score(), controller.best())));
  }
  return controller.savingProblem() ? Exit::Failed : Exit::Success;
}

}  // namespace

constexpr Command k2048Command{
    .name = "2048",
    .summary = tr("Play 2048"),
    .details = tr(
        "Slide the tiles with the arrows, WASD, ZQSD or hjkl; ? lists the other keys. "
        "Every move is saved, and the game resumes. Each size has its own game. A game that "
        "--new, --seed or --load replaces goes to the history, which keeps the ten latest and the "
        "best of each size."),
    .options = k2048Options,
    .example = "yams 2048 --size 5",
    .run = run2048};

}  // namespace yams::cli
