#include "core/text/match_text.hpp"

#include "core/text/rules_text.hpp"

namespace yams::text {
namespace {

constexpr Phrase kRound{"Round {0} of {1}", "Tour {0} sur {1}"};
constexpr Phrase kNoRollLeft{"no rolls left", "plus de lancer"};
constexpr Counted kRollsLeft{{"{0} roll left", "encore {0} lancer"},
                             {"{0} rolls left", "encore {0} lancers"}};
constexpr Phrase kToPlay{"{0} to play.", "{0} joue."};
constexpr Phrase kEntered{"Dice: {0}.", "Dés : {0}."};
constexpr Phrase kRolled{"Dice: {0}, {1}.", "Dés : {0}, {1}."};
constexpr Phrase kScores{"{0} scores {1} in {2}.", "{0} marque {1} dans la case {2}."};
constexpr Phrase kExtraEarned{" Extra: {0}!", " Prime de {0} !"};
constexpr Phrase kBonusEarned{" Bonus: {0}!", " Bonus de {0} !"};
constexpr Phrase kKeeps{"{0} keeps {1}.", "{0} garde {1}."};
constexpr Phrase kKeepsNone{"{0} rolls all five again.", "{0} relance tout."};
constexpr Phrase kUndone{"Undone: {0} chooses again, with the same dice.",
                         "Annulé : {0} choisit de nouveau, avec les mêmes dés."};
constexpr Phrase kCorrected{"Round {0} corrected: {1}", "Tour {0} corrigé : {1}"};

std::string nameAt(Language language, const Match& match, Seat seat) {
  return displayNames(language, match.setup().players)[seat];
}

std::string nameAtTurn(Language language, const Match& match) {
  return nameAt(language, match, match.game().seat());
}

std::string scoreText(Language language, const Match& match, int index) {
  const Game& game = match.game();
  const Turn& turn = game.turns()[index];
  std::string said = kScores(language, nameAt(language, match, game.seatOf(index)),
                             turn.points.score, labelOf(language, game.rules(), turn.box));
  if (turn.points.extra > 0) said += kExtraEarned(language, turn.points.extra);
  return said;
}

}  // namespace

std::string roundText(Language language, const Game& game) {
  return kRound(language, game.round() + 1, game.rules().roundCount());
}

std::string rollsLeftText(Language language, const Hand& hand) {
  const int left = hand.rerollsLeft();
  return left == 0 ? kNoRollLeft(language) : kRollsLeft(language, left);
}

std::string toPlayText(Language language, const Match& match) {
  return kToPlay(language, nameAtTurn(language, match));
}

std::string handText(Language language, const Match& match) {
  const Hand& hand = match.game().hand();
  const std::string faces = hand.dice().toString(" ");
  if (match.hasRealDice()) return kEntered(language, faces);
  return kRolled(language, faces, rollsLeftText(language, hand));
}

std::string lastTurnText(Language language, const Match& match) {
  const Game& game = match.game();
  const int last = game.turnCount() - 1;
  const Turn& turn = game.turns()[last];
  const ScoreCard& card = game.card(game.seatOf(last));

  std::string said = scoreText(language, match, last);
  if (isUpper(turn.box) && card.bonus() > game.rules().bonusFor(card.upper() - turn.points.score)) {
    said += kBonusEarned(language, card.bonus());
  }
  return said;
}

std::string keepText(Language language, const Match& match, const Dice& kept) {
  if (kept.empty()) return kKeepsNone(language, nameAtTurn(language, match));
  return kKeeps(language, nameAtTurn(language, match), kept.sorted().toString(" "));
}

std::string undoneText(Language language, const Match& match) {
  return kUndone(language, nameAtTurn(language, match));
}

std::string correctedText(Language language, const Match& match, int turn) {
  return kCorrected(language, match.game().roundOf(turn) + 1, scoreText(language, match, turn));
}

}  // namespace yams::text
