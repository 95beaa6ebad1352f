#include "native_cli/console/plain/game.hpp"

#include "core/base/unicode.hpp"
#include "core/text/match_text.hpp"
#include "core/text/rules_text.hpp"
#include "native_cli/console/plain/orders.hpp"
#include "native_cli/console/plain/recap.hpp"
#include "native_cli/system/columns.hpp"

namespace yams::cli {
namespace {

using text::Phrase;

constexpr int kLongestQuote = 30;

constexpr Phrase kWelcome{"{0}. Type help for the commands.",
                          "{0}. Tapez aide pour la liste des commandes."};
constexpr Phrase kUnknownOrder{"There is no command \"{0}\". Type help for the list.",
                               "La commande « {0} » n'existe pas. Tapez aide pour la liste."};
constexpr Phrase kNoArgument{"\"{0}\" takes nothing after it.", "« {0} » s'écrit sans rien après."};
constexpr Phrase kNotFaces{"Name up to five faces from 1 to 6, as in: keep 3 3 5",
                           "Donnez jusqu'à cinq faces de 1 à 6, comme ceci : garder 3 3 5"};
constexpr Phrase kWhichBox{"Name a box, as in: score full",
                           "Précisez la case, comme ceci : marquer full"};
constexpr Phrase kUnknownBox{"There is no box \"{0}\" on this card.",
                             "La case « {0} » n'existe pas sur cette feuille."};

std::string quote(std::string_view typed) { return clipped(printable(typed), kLongestQuote); }

class LineGame {
 public:
  LineGame(Session& session, Dialogue& dialogue)
      : session_(session), dialogue_(dialogue), language_(session.language()) {}

  void run() {
    tellOfSave();
    dialogue_.say(kWelcome(language_, session_.game().rules().name()));
    showTurn();
    while (!session_.game().finished() && !quitting_ && !dialogue_.interrupted()) {
      if (session_.botToPlay()) {
        playBot();
      } else if (const auto line = dialogue_.read("> ")) {
        obey(orderIn(*line));
      } else {
        quitting_ = true;
      }
    }
  }

 private:
  void obey(const Order& order) {
    if (order.word.empty()) return;
    if (!order.verb) return dialogue_.warn(kUnknownOrder(language_, quote(order.word)));
    if (!takesArgument(*order.verb) && !order.argument.empty()) {
      return dialogue_.warn(kNoArgument(language_, quote(order.word)));
    }
    switch (*order.verb) {
      case Verb::Keep:
      case Verb::Roll: return keep(order.argument);
      case Verb::Score: return score(order.argument);
      case Verb::Dice: return enter(order.argument);
      case Verb::Hint: return hint();
      case Verb::Undo: return undo();
      case Verb::Cards: return showTurn();
      case Verb::Help: return dialogue_.say(ordersHelp(language_, session_.match().hasRealDice()));
      case Verb::Quit: quitting_ = true;
    }
  }

  void keep(std::string_view faces) {
    // `yams advise` writes "keep -" for keeping nothing.
    const auto kept = Dice::parse(faces == "-" ? "" : faces);
    if (!kept) return dialogue_.warn(kNotFaces(language_));
    play(solver::Keep{*kept});
  }

  void score(std::string_view name) {
    if (name.empty()) return dialogue_.warn(kWhichBox(language_));
    const auto box = session_.game().rules().findBox(name);
    if (!box) return dialogue_.warn(kUnknownBox(language_, quote(name)));
    play(solver::Score{*box});
  }

  void enter(std::string_view faces) {
    if (accepted(session_.enter(Dice::parse(faces).value_or(Dice{})))) showDice();
  }

  void hint() {
    const auto options = session_.hint();
    if (!options) return dialogue_.warn(text::describe(language_, options.error()));
    dialogue_.say(hintText(session_, *options));
  }

  void undo() {
    if (!accepted(session_.undo())) return;
    dialogue_.say(text::undoneText(language_, session_.match()));
    showTurn();
  }

  void playBot() {
    const solver::Action action = session_.moveOfBot();
    if (const auto* keep = std::get_if<solver::Keep>(&action)) {
      dialogue_.say(text::keepText(language_, session_.match(), keep->dice));
    }
    play(action);
  }

  void play(const solver::Action& action) {
    if (!accepted(session_.play(action))) return;
    if (std::holds_alternative<solver::Keep>(action)) return showDice();
    dialogue_.say(text::lastTurnText(language_, session_.match()));
    showTurn();
  }

  // Says why a step was refused, or else what there is to say of its save.
  bool accepted(std::optional<Refusal> refusal) {
    if (refusal) {
      dialogue_.warn(text::describe(language_, *refusal));
    } else {
      tellOfSave();
    }
    return !refusal;
  }

  void tellOfSave() {
    if (!session_.lastSave().news.empty()) dialogue_.warn(session_.lastSave().news);
  }

  void showTurn() {
    if (session_.game().finished()) return;
    dialogue_.say('\n' + cardsText(session_));
    dialogue_.say(turnText(session_));
    showDice();
  }

  void showDice() {
    dialogue_.say(diceText(session_));
    if (session_.game().hand().empty() || session_.botToPlay()) return;
    dialogue_.say(offersText(session_));
  }

  Session& session_;
  Dialogue& dialogue_;
  text::Language language_;
  bool quitting_ = false;
};

}  // namespace

void playByLines(Session& session, Dialogue& dialogue) { LineGame(session, dialogue).run(); }

}  // namespace yams::cli
