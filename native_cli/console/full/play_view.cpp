#include "native_cli/console/full/play_view.hpp"

#include "core/text/rules_text.hpp"
#include "native_cli/console/full/looks.hpp"
#include "native_cli/console/words.hpp"
#include "native_cli/system/columns.hpp"

namespace yams::cli {
namespace {

using text::Phrase;

constexpr Phrase kOver{"Game over", "Partie terminée"};
constexpr Phrase kSaved{"saved", "enregistrée"};
constexpr Phrase kNotSaved{" SAVE FAILED ", " ÉCHEC DE L'ENREGISTREMENT "};

void drawTitle(Canvas& canvas, const Scene& scene) {
  const text::Language language = scene.language();
  drawTitleBar(canvas, text::nameOf(scene.game().rules()),
               scene.game().finished() ? kOver(language) : roundText(scene.session),
               kSaved.in(language));
  if (!scene.session.lastSave().failed) return;
  const std::string_view alarm = kNotSaved.in(language);
  canvas.write(canvas.width() - widthOf(alarm), 0, alarm,
               {.ink = kIvory, .paper = kRed, .bold = true});
}

// A long message grows upwards.
void drawMessage(Canvas& canvas, const Scene& scene) {
  const bool showsOutcome = scene.game().finished() && !scene.state.refused;
  const std::string message =
      showsOutcome ? text::outcome(scene.language(), scene.session.match().setup().players,
                                   scene.game().cards())
                   : scene.state.message;
  const Look look = showsOutcome ? kGood : scene.state.refused ? kBad : Look{};
  std::vector<std::string> lines = wrapped(message, canvas.width() - 2);
  if (!scene.state.refused) lines = {message};
  int y = scene.layout.messageLine + 1 - static_cast<int>(lines.size());
  for (const std::string& line : lines) {
    canvas.fill({0, y, canvas.width()});
    canvas.writeCentred({0, y++, canvas.width()}, line, look);
  }
}

}  // namespace

void drawPlay(Canvas& canvas, const Scene& scene) {
  if (!scene.layout.fits) {
    return drawTooSmall(canvas, scene.language(), kMinimumWidth, scene.layout.minimumHeight);
  }
  drawTitle(canvas, scene);
  drawPanel(canvas, scene);
  drawCards(canvas, scene);
  drawMessage(canvas, scene);
  drawKeyLine(canvas, scene);
  drawOverlay(canvas, scene);
}

}  // namespace yams::cli
