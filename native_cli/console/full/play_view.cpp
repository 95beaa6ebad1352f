#include "native_cli/console/full/play_view.hpp"

#include "core/text/game_text.hpp"
#include "core/text/match_text.hpp"
#include "core/text/sheet_text.hpp"
#include "core/text/table_text.hpp"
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
constexpr Phrase kEndedEarly = tr("Game ended early");
constexpr Phrase kMenuKey = text::trIn("key’s action", "menu");
constexpr Phrase kChooseOrType = tr("Choose a box to write its score, or type the five dice.");
constexpr Phrase kHowToCorrect =
    tr("Choose its box or type its dice. The menu gives it away or erases it.");
constexpr Phrase kEnterSwaps = tr("Another turn holds this box. Enter offers to swap the two.");
constexpr Phrase kEnterCalls = tr("Enter calls this box: the turn must then end in it.");

std::string stageOf(const Scene& scene) {
  const Game& game = scene.game();
  if (const auto turn = scene.state.correcting) {
    return kCorrectingRound(scene.language(), game.roundOf(*turn) + 1);
  }
  if (game.stopped()) return kEndedEarly(scene.language());
  return game.finished() ? kOver(scene.language()) : text::roundText(scene.language(), game);
}

// The menu's key is here, where no other key can crowd it out.
void drawTitle(Canvas& canvas, const Scene& scene) {
  const text::Language language = scene.language();
  const std::string key = "[m] " + kMenuKey(language);
  const int keyStart = canvas.width() - 1 - widthOf(key);
  drawTitleBar(canvas, text::titleOf(language, scene.rules()), stageOf(scene), kSaved.in(language),
               key);
  canvas.onClick({keyStart, 0, widthOf(key)}, typed('m'));
  if (!scene.session.lastSave().failed) return;
  const std::string_view alarm = kNotSaved.in(language);
  canvas.write(keyStart - 2 - widthOf(alarm), 0, alarm,
               {.ink = kIvory, .paper = kRed, .bold = true});
}

// What there is to say of the cursor.
std::string guidanceOf(const Scene& scene) {
  const PlayState& state = scene.state;
  if (!state.cursor) return {};
  if (otherTurnIn(scene.game(), state, *state.cursor)) return kEnterSwaps(scene.language());
  if (state.striking) return kChooseStrike(scene.language());
  if (state.correcting) return kHowToCorrect(scene.language());
  if (scene.rules().hasOneFreeColumn())
    return state.writes() ? kChooseOrType(scene.language()) : "";
  if (state.callsAtCursor()) return kEnterCalls(scene.language());
  if (const auto& called = scene.game().called()) {
    return scene.session.narrate(play::Called{state.seat, *called});
  }
  return scene.session.explainColumn(state.cursor->column);
}

// A long reason grows upwards, since it must be read whole. It goes at the next key.
void drawMessage(Canvas& canvas, const Scene& scene) {
  const PlayState& state = scene.state;
  std::string message = state.message.empty() ? guidanceOf(scene) : state.message;
  const TableLink* table = scene.session.table();
  if (table != nullptr && !table->isConnected()) message = text::kReconnecting(scene.language());
  const std::vector<std::string> lines = state.refused || !state.hint.empty()
                                             ? wrapped(message, canvas.width() - 2)
                                             : std::vector{message};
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
  // A menu gives its own refusals, and its own keys.
  if (scene.state.menu) return drawMenu(canvas, scene);
  drawMessage(canvas, scene);
  drawKeyLine(canvas, scene);
  drawOverlay(canvas, scene);
}

}  // namespace yams::cli
