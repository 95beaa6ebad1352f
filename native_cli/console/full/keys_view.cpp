// What the screen says of its keys: the bottom line, the help and the questions.
#include "core/text/rules_text.hpp"
#include "native_cli/console/full/play_view.hpp"
#include "native_cli/console/screen/widgets.hpp"

namespace yams::cli {
namespace {

using text::Language;
using text::Phrase;

struct KeyText {
  Phrase key;
  Phrase brief;
  Phrase help = {"", ""};
  Event event = {Key::Click};

  KeyHint hint(Language language) const { return {key.in(language), brief.in(language), event}; }
  KeyHint explained(Language language) const { return {key.in(language), help.in(language)}; }
};

constexpr KeyText kKeep{
    {"1-5", "1-5"}, {"keep", "garder"}, {"keep or release that die", "garder ou relâcher ce dé"}};
constexpr KeyText kType{{"1-6", "1-6"},
                        {"dice", "dés"},
                        {"type the five dice on the table", "saisir les cinq dés de la table"}};
constexpr KeyText kErase{{"Backspace", "Retour"},
                         {"erase", "effacer"},
                         {"erase the last die", "effacer le dernier dé"},
                         {Key::Backspace}};
constexpr KeyText kRoll{{"Space", "Espace"},
                        {"roll", "lancer"},
                        {"roll the dice that are not kept", "relancer les dés non gardés"},
                        typed(' ')};
constexpr KeyText kChoose{{"↑↓", "↑↓"}, {"box", "case"}, {"choose a box", "choisir une case"}};
constexpr KeyText kScore{{"Enter", "Entrée"},
                         {"score", "marquer"},
                         {"score the dice in that box", "marquer les dés dans cette case"},
                         {Key::Enter}};
constexpr KeyText kScroll{{"←→", "←→"},
                          {"cards", "feuilles"},
                          {"scroll the cards, when some are out of view",
                           "faire défiler les joueurs, s'ils ne tiennent pas"}};
constexpr KeyText kHint{
    {"h", "c"},
    {"hint", "conseil"},
    {"show the best moves, and what each costs", "montrer les meilleurs coups, et leur coût"},
    typed('h')};
constexpr KeyText kUndo{{"u", "a"},
                        {"undo", "annuler"},
                        {"take back the last box filled", "reprendre la dernière case remplie"},
                        typed('u')};
constexpr KeyText kRedo{{"d", "d"},
                        {"redo", "rétablir"},
                        {"bring back what undo took", "remettre ce qui a été annulé"},
                        typed('d')};
constexpr KeyText kCorrect{{"e", "e"},
                           {"correct", "corriger"},
                           {"correct the dice or the box of an earlier turn",
                            "corriger les dés ou la case d’un coup passé"},
                           typed('e')};
constexpr KeyText kEarlier{{"←", "←"}, {"earlier", "précédent"}, {"", ""}, {Key::Left}};
constexpr KeyText kLater{{"→", "→"}, {"later", "suivant"}, {"", ""}, {Key::Right}};
constexpr KeyText kApply{kScore.key, kCorrect.brief, {"", ""}, {Key::Enter}};
constexpr KeyText kCancel{{"Esc", "Échap"}, {"cancel", "abandonner"}, {"", ""}, {Key::Escape}};
constexpr KeyText kQuit{{"q", "q"},
                        {"quit", "quitter"},
                        {"leave; the game is saved", "sortir ; la partie est enregistrée"},
                        typed('q')};
constexpr KeyText kHelp{{"?", "?"}, {"help", "aide"}, {"", ""}, typed('?')};
constexpr KeyText kSkip{kScore.key, {"skip the wait", "accélérer"}, {"", ""}, {Key::Enter}};
constexpr KeyText kGoOn{kScore.key, {"continue", "continuer"}, {"", ""}, {Key::Enter}};
constexpr KeyText kYes{{"y", "o"}, {"yes", "oui"}, {"", ""}, typed('y')};
constexpr KeyText kNo{{"n", "n"}, {"no", "non"}, {"", ""}, typed('n')};

constexpr Phrase kHelpTitle{"Keys", "Touches"};
constexpr Phrase kHelpText{
    "The mouse works too: click a die, a button or a box. On your card, +25 is what the dice "
    "would score there. {0} points in the upper boxes earn a bonus of {1}.",
    "La souris marche aussi : cliquez sur un dé, un bouton ou une case. Sur votre feuille, +25 "
    "indique "
    "ce que les dés y rapporteraient. {0} points dans les cases du haut donnent un bonus de {1}."};
constexpr Phrase kZeroTitle{"Take a zero?", "Marquer zéro ?"};
constexpr Phrase kZeroText{"{0} scores nothing in {1}.", "{0} ne rapporte rien dans la case {1}."};
constexpr Phrase kUndoTitle{"Undo?", "Annuler ?"};
constexpr Phrase kSaveTitle{"Saving", "Enregistrement"};

// The key that rolls is under the dice.
std::vector<KeyText> keysOfTurn(const Scene& scene) {
  if (scene.game().finished()) return {kGoOn};
  if (scene.session.botToPlay()) return {kSkip};
  if (scene.game().hand().rerollsLeft() > 0) return {kKeep, kChoose, kScore, kHint};
  if (!scene.state.cursor) return {kType, kErase};
  return {kChoose, kScore, kHint};
}

// The most useful first, since a narrow terminal drops those before the last.
std::vector<KeyText> keysOfMoment(const Scene& scene) {
  if (scene.state.correcting) return {kEarlier, kLater, kApply, kChoose, kCancel};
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
  const BonusRule bonus = scene.game().rules().bonus();
  Dialog dialog{.title = kHelpTitle(language),
                .text = kHelpText(language, bonus.threshold, bonus.points),
                .answers = {kGoOn.hint(language)}};
  std::vector keys{
      real ? kType : kKeep, real ? kErase : kRoll, kChoose, kScore, kScroll, kHint, kUndo, kRedo};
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
