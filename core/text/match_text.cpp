#include "core/text/match_text.hpp"

#include "core/text/game_text.hpp"

namespace yams::text {
namespace {

constexpr Phrase kRoundOfGame = tr("Round {0} of {1}");
constexpr Phrase kNoRollLeft = tr("no rolls left");
constexpr Counted kRollsLeft = plural("{0} roll left", "{0} rolls left");
constexpr Phrase kToPlay = tr("{0} to play.");
constexpr Phrase kEntered = tr("Dice: {0}.");
constexpr Phrase kRolled = tr("Dice: {0}, {1}.");

std::string nameAtTurn(Language language, const Match& match) {
  return displayNames(language, match.setup().players)[match.game().seat()];
}

}  // namespace

std::string roundText(Language language, const Game& game) {
  return kRoundOfGame(language, game.round() + 1, game.rules().roundCount());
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

}  // namespace yams::text
