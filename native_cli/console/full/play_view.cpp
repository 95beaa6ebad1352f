#include "native_cli/console/full/play_view.hpp"

#include "core/text/game_text.hpp"
#include "core/text/match_text.hpp"
#include "core/text/sheet_text.hpp"
#include "native_cli/console/full/looks.hpp"
#include "native_cli/system/columns.hpp"

namespace yams::cli {
namespace {

using text::Phrase;
using text::tr;

constexpr Phrase kOver = tr("Game over");
constexpr Phrase kCorrectingRound = tr("Correcting round {0}");
constexpr Phrase kSaved = tr("saved");
constexpr Phrase kNotSaved = tr(" SAVE FAILED ");
constexpr Phrase kChooseStrike = tr("Choose the box to strike.");
constexpr Phrase kEnterCalls = tr("Enter calls this box: the turn must then end in it.");

std::string stageOf(const Scene& scene) {
  const Game& game = scene.game();
  if (const auto turn = scene.state.correcting) {
    return kCorrectingRound(scene.language(), game.roundOf(*turn) + 1);
  }
  return game.finished() ? kOver(scene.language()) : text::roundText(scene.language(), game);
}

void drawTitle(Canvas& canvas, const Scene& scene) {
  const text::Language language = scene.language();
  drawTitleBar(canvas, text::titleOf(language, scene.rules()), stageOf(scene), kSaved.in(language));
  if (!scene.session.lastSave().failed) return;
  const std::string_view alarm = kNotSaved.in(language);
  canvas.write(canvas.width() - widthOf(alarm), 0, alarm,
               {.ink = kIvory, .paper = kRed, .bold = true});
}

// What there is to say of the cursor.
std::string guidanceOf(const Scene& scene) {
  const PlayState& state = scene.state;
  if (state.striking) return kChooseStrike(scene.language());
  if (!state.cursor || scene.rules().hasOneFreeColumn()) return {};
  if (state.callsAtCursor()) return kEnterCalls(scene.language());
  if (const auto& called = scene.game().called()) {
    return scene.session.narrate(play::Called{state.seat, *called});
  }
  return scene.session.explainColumn(state.cursor->column);
}

// A long reason grows upwards, since it must be read whole. It goes at the next key.
void drawMessage(Canvas& canvas, const Scene& scene) {
  const PlayState& state = scene.state;
  const std::string message = state.message.empty() ? guidanceOf(scene) : state.message;
  const std::vector<std::string> lines =
      state.refused ? wrapped(message, canvas.width() - 2) : std::vector{message};
  int y = scene.layout.messageLine + 1 - static_cast<int>(lines.size());
  for (const std::string& line : lines) {
    canvas.fill({0, y, canvas.width()});
    canvas.writeCentred({0, y++, canvas.width()}, line, state.refused ? kBad : Look{});
  }
}

}  // namespace

void drawPlay(Canvas& canvas, const Scene& scene) {
  if (!scene.layout.fits) {
    return drawTooSmall(canvas, scene.language(), scene.layout.minimumWidth,
                        scene.layout.minimumHeight);
  }
  drawTitle(canvas, scene);
  drawPanel(canvas, scene);
  drawCards(canvas, scene);
  drawMessage(canvas, scene);
  drawKeyLine(canvas, scene);
  drawOverlay(canvas, scene);
}

}  // namespace yams::cli
