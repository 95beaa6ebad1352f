#include "core/solver/turn_position.hpp"

#include "core/solver/solvable.hpp"
#include "core/solver/upper_states.hpp"

namespace yams::solver {

std::optional<Impossible> whyImpossible(const Rules& rules, const Position& position) {
  const CardState& card = position.card;
  if (card.open.empty()) return Impossible::NoOpenBox;
  if ((card.open.bits() & ~rules.boxSet().bits()) != 0) return Impossible::BoxNotOnCard;
  if (!position.dice.isWholeRoll()) return Impossible::NotFiveDice;
  if (position.rerolls < 0 || position.rerolls >= kMaxRolls) return Impossible::RerollsOutOfRange;
  if (!canOccur(rules, card.open, card.upper)) return Impossible::UpperCannotOccur;
  if (card.extraArmed && !rules.joker()) return Impossible::RulesHaveNoExtra;
  if (card.extraArmed && card.open.contains(rules.yamsBox())) return Impossible::ExtraBeforeItsBox;
  return std::nullopt;
}

Result<Position, Refusal> positionOf(const Game& game) {
  if (!isSolvable(game.rules())) return Refusal::RulesNotSolved;
  if (game.finished()) return Refusal::GameOver;
  if (game.hand().empty()) return Refusal::NotRolledYet;
  return Position{game.card(game.seat()).state(), game.hand().dice(), game.hand().rerollsLeft()};
}

}  // namespace yams::solver
