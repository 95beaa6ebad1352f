#include "native_cli/console/words.hpp"

#include "core/text/rules_text.hpp"

namespace yams::cli {
namespace {

using text::Phrase;

constexpr Phrase kRound{"Round {0} of {1}", "Tour {0} sur {1}"};
constexpr Phrase kNoRollLeft{"no rolls left", "plus de lancer"};
constexpr text::Counted kRollsLeft{{"{0} roll left", "encore {0} lancer"},
                                   {"{0} rolls left", "encore {0} lancers"}};
constexpr Phrase kScores{"{0} scores {1} in {2}.", "{0} marque {1} dans la case {2}."};
constexpr Phrase kExtra{" Extra: {0}!", " Prime de {0} !"};
constexpr Phrase kBonus{" Bonus: {0}!", " Bonus de {0} !"};
constexpr Phrase kKeeps{"{0} keeps {1}.", "{0} garde {1}."};
constexpr Phrase kKeepsNone{"{0} rolls all five again.", "{0} relance tout."};
constexpr Phrase kUndone{"Undone: {0} chooses again, with the same dice.",
                         "Annulé : {0} choisit de nouveau, avec les mêmes dés."};

}  // namespace

std::string roundText(const Session& session) {
  return kRound(session.language(), session.game().round() + 1,
                session.game().rules().roundCount());
}

std::string rollsLeftText(const Session& session) {
  const int left = session.game().hand().rerollsLeft();
  return left == 0 ? kNoRollLeft(session.language()) : kRollsLeft(session.language(), left);
}

std::string lastTurnText(const Session& session) {
  const text::Language language = session.language();
  const Game& game = session.game();
  const Turn& turn = game.turns().back();
  const Seat seat = game.seatOf(game.turnCount() - 1);
  const ScoreCard& card = game.card(seat);

  std::string said = kScores(language, session.names()[seat], turn.points.score,
                             text::labelOf(language, game.rules(), turn.box));
  if (turn.points.extra > 0) said += kExtra(language, turn.points.extra);
  if (isUpper(turn.box) && card.bonus() > game.rules().bonusFor(card.upper() - turn.points.score)) {
    said += kBonus(language, card.bonus());
  }
  return said;
}

std::string keepText(const Session& session, const Dice& kept) {
  if (kept.empty()) return kKeepsNone(session.language(), session.nameAtTurn());
  return kKeeps(session.language(), session.nameAtTurn(), kept.sorted().toString(" "));
}

std::string undoneText(const Session& session) {
  return kUndone(session.language(), session.nameAtTurn());
}

}  // namespace yams::cli
