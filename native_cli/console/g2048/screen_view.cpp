#include "native_cli/console/g2048/screen_view.hpp"

#include <algorithm>

#include "core/text/g2048_session_text.hpp"
#include "native_cli/console/g2048/board_view.hpp"
#include "native_cli/console/g2048/history_view.hpp"
#include "native_cli/console/g2048/keys.hpp"
#include "native_cli/system/columns.hpp"

namespace yams::cli::g2048_console {
namespace {

using text::Phrase;
using text::plural;
using text::tr;

constexpr int kLinesAbove = 2;  // The title and the scores.
constexpr int kMessageLines = 2;
constexpr int kKeyLines = 2;
constexpr int kOtherLines = kLinesAbove + kMessageLines + kKeyLines;
constexpr int kNarrowest = 34;  // For the scores.

constexpr Phrase kScore = tr("Score ");
constexpr Phrase kBest = tr("Best ");
constexpr text::Counted kMoves = plural("{0} move", "{0} moves");
constexpr Phrase kAutoplaying = tr("The computer is playing. Any key stops it.");

Rect roomForBoard(const Display& display) {
  return {0, kLinesAbove, display.width, display.height - kOtherLines};
}

std::optional<Scale> scaleOn(g2048::Size size, const Display& display) {
  if (display.width < kNarrowest) return std::nullopt;
  return scaleFor(size, roomForBoard(display), display);
}

void drawScores(Canvas& canvas, const Rect& line, const Controller& controller,
                g2048::Points gained) {
  const text::Language language = controller.language();
  int x = canvas.write(line.x, line.y, kScore.in(language), kDim);
  x = canvas.write(x, line.y, std::to_string(controller.game().score()), kBold);
  if (gained > 0) canvas.write(x + 1, line.y, '+' + std::to_string(gained), {.ink = kGreen});

  const std::string best = std::to_string(controller.best());
  x = line.right() - widthOf(kBest.in(language)) - widthOf(best);
  canvas.write(canvas.write(x, line.y, kBest.in(language), kDim), line.y, best, kBold);
}

// The most urgent first. On a narrow screen they may cover the first line of keys.
void drawMessages(Canvas& canvas, int top, const Controller& controller, const ScreenState& state) {
  const text::Language language = controller.language();
  int y = top;
  const auto say = [&](const std::string& message, const Look& look) {
    if (message.empty()) return;
    for (const std::string& line : wrapped(message, canvas.width())) {
      if (y == canvas.height() - 1) return;
      canvas.fill({0, y, canvas.width()});
      canvas.writeCentred({0, y++, canvas.width()}, line, look);
    }
  };
  say(controller.savingProblem().value_or(""), {.ink = kRed, .bold = true});
  say(state.autoplaying ? kAutoplaying(language) : state.note, {});
  if (!state.justWon && !controller.game().over()) return;
  say(text::outcomeOf(language, controller.game()),
      {.ink = controller.game().won() ? kYellow : kRed, .bold = true});
}

void drawFoot(Canvas& canvas, text::Language language) {
  std::vector<KeyHint> playing = keysFor(language, {Action::Undo, Action::Hint, Action::Autoplay});
  playing.insert(playing.begin(), movingKeys(language));
  drawKeys(canvas, {0, canvas.height() - 2, canvas.width()}, playing);
  drawKeys(canvas, {0, canvas.height() - 1, canvas.width()},
           keysFor(language, {Action::Help, Action::New, Action::History, Action::Larger,
                              Action::Smaller, Action::Quit}));
}

void drawGame(Canvas& canvas, const Scale& scale, const Controller& controller,
              const ScreenState& state) {
  const text::Language language = controller.language();
  const g2048::Game& game = controller.game();
  drawTitleBar(canvas, "2048", fmt::format("{0}×{0}", game.size().side()),
               kMoves(language, std::ssize(game.moves())));

  const Rect room = roomForBoard(canvas.display());
  const int width = scale.widthOf(game.size());
  const int height = scale.heightOf(game.size());
  const int top = room.y + (room.height - height + 1) / 2;
  const int scoresWidth = std::max(width, kNarrowest);
  drawScores(canvas, {(room.width - scoresWidth) / 2, top - 1, scoresWidth}, controller,
             state.gained);
  drawBoard(canvas, (room.width - width) / 2, top, game.board(), scale);
  drawFoot(canvas, language);
  drawMessages(canvas, std::min(top + height + 1, room.bottom()), controller, state);
}

void drawNoRoom(Canvas& canvas, text::Language language, g2048::Size size) {
  drawTooSmall(canvas, language, std::max(kSmallestScale.widthOf(size), kNarrowest),
               kSmallestScale.heightOf(size) + kOtherLines);
  drawKeys(canvas, {0, canvas.height() - 1, canvas.width()},
           keysFor(language, {Action::Smaller, Action::Quit}));
}

}  // namespace

bool fits(g2048::Size size, const Display& display) { return scaleOn(size, display).has_value(); }

void drawScreen(Canvas& canvas, const Controller& controller, const ScreenState& state) {
  const g2048::Size size = controller.game().size();
  if (state.selectedGame) {
    drawHistory(canvas, controller.language(), controller.session(), *state.selectedGame);
  } else if (const auto scale = scaleOn(size, canvas.display())) {
    drawGame(canvas, *scale, controller, state);
  } else {
    drawNoRoom(canvas, controller.language(), size);
  }
  if (state.dialog) drawDialog(canvas, *state.dialog);
}

}  // namespace yams::cli::g2048_console
