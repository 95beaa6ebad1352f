// What the screen says of its keys: the bottom line, the help and the questions.
#include "core/text/game_text.hpp"
#include "native_cli/console/full/play_view.hpp"
#include "native_cli/console/screen/widgets.hpp"

namespace yams::cli {
namespace {

using text::Language;
using text::Phrase;
using text::tr;
using text::trIn;

struct KeyText {
  Phrase key;
  Phrase brief;
  Phrase help{};
  Event event = {Key::Click};

  KeyHint hint(Language language) const { return {key.in(language), brief.in(language), event}; }
  KeyHint explained(Language language) const { return {key.in(language), help.in(language)}; }
};

constexpr KeyText kKeep{tr("1-5"), tr("keep"), tr("keep or release that die")};
constexpr KeyText kType{tr("1-6"), tr("dice"), tr("type the five dice on the table")};
constexpr KeyText kErase{tr("Backspace"), tr("erase"), tr("erase the last die"), {Key::Backspace}};
constexpr KeyText kRoll{tr("Space"), tr("roll"), tr("roll the dice that are not kept"), typed(' ')};
constexpr KeyText kChoose{tr("↑↓"), tr("box"), tr("choose a box")};
constexpr KeyText kScore{tr("Enter"), tr("score"), tr("score the dice in that box"), {Key::Enter}};
constexpr KeyText kScroll{tr("←→"), tr("cards"), tr("scroll the cards, when some are out of view")};
constexpr KeyText kHintKey{trIn("key in the dice game", "h"), tr("hint"),
                           tr("show the best moves, and what each costs"), typed('h')};
constexpr KeyText kUndo{trIn("key in the dice game", "u"), tr("undo"),
                        tr("take back the last box filled"), typed('u')};
constexpr KeyText kRedo{trIn("key in the dice game", "d"), tr("redo"),
                        tr("bring back what undo took"), typed('d')};
constexpr KeyText kCorrect{trIn("key in the dice game", "e"), tr("correct"),
                           tr("correct the dice or the box of an earlier turn"), typed('e')};
constexpr KeyText kEarlier{tr("←"), tr("earlier"), Phrase{}, {Key::Left}};
constexpr KeyText kLaterKey{tr("→"), tr("later"), Phrase{}, {Key::Right}};
constexpr KeyText kApply{kScore.key, kCorrect.brief, Phrase{}, {Key::Enter}};
constexpr KeyText kCancel{tr("Esc"), tr("cancel"), Phrase{}, {Key::Escape}};
constexpr KeyText kQuit{trIn("key in the dice game", "q"), tr("quit"),
                        tr("leave; the game is saved"), typed('q')};
constexpr KeyText kHelp{tr("?"), tr("help"), Phrase{}, typed('?')};
constexpr KeyText kSkip{kScore.key, tr("skip the wait"), Phrase{}, {Key::Enter}};
constexpr KeyText kGoOn{kScore.key, tr("continue"), Phrase{}, {Key::Enter}};
constexpr KeyText kYes{trIn("key in the dice game", "y"), tr("yes"), Phrase{}, typed('y')};
constexpr KeyText kNo{trIn("key in the dice game", "n"), tr("no"), Phrase{}, typed('n')};

constexpr Phrase kHelpTitle = tr("Keys");
constexpr Phrase kHelpText =
    tr("The mouse works too: click a die, a button or a box. On your card, +25 is what the dice "
       "would score there. {0} points in the upper boxes earn a bonus of {1}.");
constexpr Phrase kZeroTitle = tr("Take a zero?");
constexpr Phrase kZeroText = tr("{0} scores nothing in {1}.");
constexpr Phrase kUndoTitle = tr("Undo?");
constexpr Phrase kSaveTitle = tr("Saving");

// The key that rolls is under the dice.
std::vector<KeyText> keysOfTurn(const Scene& scene) {
  if (scene.game().finished()) return {kGoOn};
  if (scene.session.botToPlay()) return {kSkip};
  if (scene.game().hand().rerollsLeft() > 0) return {kKeep, kChoose, kScore, kHintKey};
  if (!scene.state.cursor) return {kType, kErase};
  return {kChoose, kScore, kHintKey};
}

// The most useful first, since a narrow terminal drops those before the last.
std::vector<KeyText> keysOfMoment(const Scene& scene) {
  if (scene.state.correcting) return {kEarlier, kLaterKey, kApply, kChoose, kCancel};
  std::vector<KeyText> keys = keysOfTurn(scene);
  keys.push_back(kUndo);
  if (scene.session.live().canRedo()) keys.push_back(kRedo);
  if (scene.session.match().hasRealDice() && scene.game().turnCount() > 0) keys.push_back(kCorrect);
  if (!scene.game().finished()) {
    keys.insert(keys.end(), {kQuit, kHelp});
  } else if (scene.layout.seatsInView < scene.game().playerCount()) {
    keys.push_back(kScroll);
  }
  return keys;
}

Dialog helpDialog(const Scene& scene) {
  const Language language = scene.language();
  const bool real = scene.session.match().hasRealDice();
  const Bonus bonus = scene.game().rules().bonus().value_or(Bonus{0, 0});
  Dialog dialog{.title = kHelpTitle(language),
                .text = kHelpText(language, bonus.at, bonus.points),
                .answers = {kGoOn.hint(language)}};
  std::vector keys{real ? kType : kKeep,
                   real ? kErase : kRoll,
                   kChoose,
                   kScore,
                   kScroll,
                   kHintKey,
                   kUndo,
                   kRedo};
  if (real) keys.push_back(kCorrect);
  keys.push_back(kQuit);
  for (const KeyText& key : keys) dialog.table.push_back(key.explained(language));
  return dialog;
}

Dialog zeroDialog(const Scene& scene) {
  const Language language = scene.language();
  return {.title = kZeroTitle(language),
          .text = kZeroText(language, scene.game().hand().dice().sorted().toString(" "),
                            text::labelOf(language, scene.game().rules(), *scene.state.cursor)),
          .answers = {kYes.hint(language), kNo.hint(language)},
          .colour = kYellow};
}

Dialog undoDialog(const Scene& scene) {
  const Language language = scene.language();
  return {.title = kUndoTitle(language),
          .text = scene.session.undoQuestion().value_or(""),
          .answers = {kYes.hint(language), kNo.hint(language)},
          .colour = kYellow};
}

Dialog saveDialog(const Scene& scene) {
  const Store::Outcome& save = scene.session.lastSave();
  return {.title = kSaveTitle(scene.language()),
          .text = save.news,
          .answers = {kGoOn.hint(scene.language())},
          .colour = save.failed ? kRed : kCyan};
}

}  // namespace

void drawKeyLine(Canvas& canvas, const Scene& scene) {
  std::vector<KeyHint> hints;
  for (const KeyText& key : keysOfMoment(scene)) hints.push_back(key.hint(scene.language()));
  drawKeys(canvas, {0, canvas.height() - 1, canvas.width()}, hints);
}

void drawOverlay(Canvas& canvas, const Scene& scene) {
  switch (scene.state.overlay) {
    case Overlay::None: return;
    case Overlay::Help: return drawDialog(canvas, helpDialog(scene));
    case Overlay::ConfirmZero: return drawDialog(canvas, zeroDialog(scene));
    case Overlay::ConfirmUndo: return drawDialog(canvas, undoDialog(scene));
    case Overlay::SaveNews: return drawDialog(canvas, saveDialog(scene));
  }
}

}  // namespace yams::cli
