// What the screen says of its keys: the bottom line, the help and the questions.
#include <algorithm>
#include <span>
#include <vector>

#include "core/game/daily.hpp"
#include "core/text/game_text.hpp"
#include "core/text/sheet_text.hpp"
#include "native_cli/console/full/play_view.hpp"
#include "native_cli/console/full/rules_help.hpp"
#include "native_cli/console/screen/widgets.hpp"
#include "native_cli/system/columns.hpp"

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
constexpr KeyText kWrite{kScore.key,
                         trIn("key’s action", "write"),
                         tr("fill that box; without dice, choose its score"),
                         {Key::Enter}};
constexpr KeyText kMenu{trIn("key in the dice game", "m"), trIn("key’s action", "menu"),
                        tr("rename a player, and more"), typed('m')};
constexpr KeyText kTableMenu{kMenu.key, kMenu.brief,
                             tr("add, skip or rename a player, or end the game"), kMenu.event};
constexpr KeyText kRematch{trIn("key in the dice game", "n"), trIn("key’s action", "rematch"),
                           Phrase{}, typed('n')};
constexpr KeyText kScroll{tr("←→"), tr("cards"), tr("scroll the cards, when some are out of view")};
constexpr KeyText kChooseCell{tr("←↑↓→"), kChoose.brief, tr("choose a box, in any column")};
constexpr KeyText kNextCard{
    tr("Tab"), kScroll.brief, tr("show the other players’ cards"), {Key::Tab}};
constexpr KeyText kStrike{trIn("key in the dice game", "x"), trIn("key’s action", "strike"),
                          tr("strike a box, where the rules allow it"), typed('x')};
constexpr KeyText kStrikeIt{kScore.key, kStrike.brief, Phrase{}, {Key::Enter}};
constexpr KeyText kScoreInstead{kStrike.key, kScore.brief, Phrase{}, typed('x')};
constexpr KeyText kCallIt{kScore.key, trIn("key’s action", "call"), Phrase{}, {Key::Enter}};
constexpr KeyText kHintKey{trIn("key in the dice game", "h"), tr("hint"),
                           tr("show the best moves, and what each costs"), typed('h')};
constexpr KeyText kUndo{trIn("key in the dice game", "u"), tr("undo"),
                        tr("take back the last move"), typed('u')};
constexpr KeyText kRedo{trIn("key in the dice game", "d"), tr("redo"),
                        tr("bring back what undo took"), typed('d')};
constexpr KeyText kCorrect{trIn("key in the dice game", "e"), tr("correct"),
                           tr("correct an earlier turn; or click its score"), typed('e')};
constexpr KeyText kEarlier{tr("←"), tr("earlier"), Phrase{}, typed('<')};
constexpr KeyText kLaterKey{tr("→"), tr("later"), Phrase{}, typed('>')};
constexpr KeyText kEarlierSign{tr("<"), kEarlier.brief, Phrase{}, kEarlier.event};
constexpr KeyText kLaterSign{tr(">"), kLaterKey.brief, Phrase{}, kLaterKey.event};
constexpr KeyText kToRules{tr("↓"), trIn("key’s action", "rules"), Phrase{}, {Key::Down}};
constexpr KeyText kNextPage{kToRules.key, tr("next page"), Phrase{}, {Key::Down}};
constexpr KeyText kPreviousPage{tr("↑"), tr("previous page"), Phrase{}, {Key::Up}};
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
       "would score there.");
constexpr Phrase kHelpMarks =
    tr("They may not go in a box marked ×, and (/) is one that you may strike.");
constexpr Phrase kStrikeTitle = tr("Strike this box?");
constexpr Phrase kStrikeText = tr("{0} would hold {1}.");
constexpr Phrase kZeroTitle = tr("Take a zero?");
constexpr Phrase kZeroText = tr("{0} scores nothing in {1}.");
constexpr Phrase kUndoTitle = tr("Undo?");
constexpr Phrase kSaveTitle = tr("Saving");

const KeyText& choosingKey(const Scene& scene) {
  return scene.hasColumns() ? kChooseCell : kChoose;
}
const KeyText& cardsKey(const Scene& scene) { return scene.hasColumns() ? kNextCard : kScroll; }

// With dice on one free column, a strike is just a zero.
bool offersStrike(const Scene& scene) {
  return (!scene.rules().hasOneFreeColumn() || scene.state.writes()) && scene.state.canStrike();
}

// The key that rolls is under the dice.
std::vector<KeyText> keysOfTurn(const Scene& scene) {
  if (scene.game().finished() && isDaily(scene.session.match().setup())) return {kGoOn};
  if (scene.game().finished()) return {kGoOn, kRematch};
  if (scene.session.botToPlay()) return {kSkip};
  if (scene.session.othersToPlay()) return {};
  if (!scene.state.cursor) return {kType, kErase};
  if (scene.state.striking) return {choosingKey(scene), kStrikeIt, kCancel};
  if (scene.state.writes()) return {kType, choosingKey(scene), kWrite, kStrike};
  std::vector<KeyText> keys{choosingKey(scene), scene.state.callsAtCursor() ? kCallIt : kScore};
  if (scene.game().hand().rerollsLeft() > 0) keys.insert(keys.begin(), kKeep);
  if (offersStrike(scene)) keys.push_back(kStrike);
  if (scene.session.match().allowsHelp()) keys.push_back(kHintKey);
  return keys;
}

std::vector<KeyText> keysOfCorrection(const Scene& scene) {
  std::vector<KeyText> keys{scene.hasColumns() ? kEarlierSign : kEarlier,
                            scene.hasColumns() ? kLaterSign : kLaterKey, kApply};
  if (scene.state.striking) {
    keys.push_back(kScoreInstead);
  } else if (offersStrike(scene)) {
    keys.push_back(kStrike);
  }
  keys.insert(keys.end(), {choosingKey(scene), kMenu, kCancel});
  return keys;
}

// The most useful first, since a narrow terminal drops those before the last.
std::vector<KeyText> keysOfMoment(const Scene& scene) {
  if (scene.state.correcting) return keysOfCorrection(scene);
  const bool finished = scene.game().finished();
  std::vector<KeyText> keys = keysOfTurn(scene);
  if (scene.session.match().allowsHelp()) keys.push_back(kUndo);
  if (scene.session.live().canRedo()) keys.push_back(kRedo);
  if (scene.session.match().hasRealDice() && scene.game().turnCount() > 0) keys.push_back(kCorrect);
  if ((finished || scene.hasColumns()) && scene.layout.seatsInView < scene.game().playerCount()) {
    keys.push_back(cardsKey(scene));
  }
  if (!finished) keys.insert(keys.end(), {kQuit, kHelp});
  return keys;
}

Dialog keysDialog(const Scene& scene) {
  const Language language = scene.language();
  const bool real = scene.session.match().hasRealDice();
  Dialog dialog{.title = kHelpTitle(language),
                .text = kHelpText(language),
                .answers = {kToRules.hint(language), kGoOn.hint(language)}};
  std::vector keys{real ? kType : kKeep, real ? kErase : kRoll, choosingKey(scene),
                   real ? kWrite : kScore};
  if (real || !scene.rules().hasOneFreeColumn()) keys.push_back(kStrike);
  if (!scene.rules().hasOneFreeColumn()) dialog.text += ' ' + kHelpMarks(language);
  keys.push_back(cardsKey(scene));
  if (scene.session.match().allowsHelp()) keys.insert(keys.end(), {kHintKey, kUndo, kRedo});
  if (real) keys.push_back(kCorrect);
  keys.insert(keys.end(), {real ? kTableMenu : kMenu, kQuit});
  for (const KeyText& key : keys) dialog.table.push_back(key.explained(language));
  return dialog;
}

Dialog rulesDialog(const Scene& scene, std::span<const RulesPage> pages) {
  const Language language = scene.language();
  const int count = static_cast<int>(pages.size());
  const int page = std::min(scene.state.helpPage, count);  // The terminal may have grown.

  Dialog dialog{
      .title = clipped(text::titleOf(language, scene.rules()), scene.layout.display.width / 2),
      .answers = {kPreviousPage.hint(language)}};
  if (count > 1) dialog.title += fmt::format(" ({}/{})", page, count);
  if (page < count) dialog.answers.push_back(kNextPage.hint(language));
  dialog.answers.push_back(kGoOn.hint(language));
  for (const RulesLine& line : pages[page - 1]) dialog.table.push_back({line.term, line.meaning});
  return dialog;
}

// For a cell that refuses the dice.
Dialog strikeDialog(const Scene& scene) {
  const Language language = scene.language();
  const play::BoxChoice& choice = *scene.state.choiceAt(*scene.state.cursor);
  return {.title = kStrikeTitle(language),
          .text = scene.session.describe(choice.points.error()) + '\n' +
                  kStrikeText(language, text::labelOf(language, scene.rules(), choice.cell),
                              choice.struck->score),
          .answers = {kYes.hint(language), kNo.hint(language)},
          .colour = kYellow};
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
  std::vector<RulesPage> pages;  // The dialog's table points into them.
  Dialog dialog;
  switch (scene.state.overlay) {
    case Overlay::None: return;
    case Overlay::Help:
      pages = rulesPages(scene.language(), scene.rules(), canvas.display());
      dialog = scene.state.helpPage == 0 ? keysDialog(scene) : rulesDialog(scene, pages);
      break;
    case Overlay::ConfirmZero: dialog = zeroDialog(scene); break;
    case Overlay::ConfirmStrike: dialog = strikeDialog(scene); break;
    case Overlay::ConfirmUndo: dialog = undoDialog(scene); break;
    case Overlay::SaveNews: dialog = saveDialog(scene); break;
  }
  drawDialog(canvas, dialog);
}

}  // namespace yams::cli
