#include "core/yams/hand.hpp"

namespace yams {

Hand Hand::entered(const Dice& dice) {
  assert(dice.isWholeRoll());
  Hand hand;
  hand.dice_ = dice;
  return hand;
}

std::optional<Refusal> Hand::roll(const Dice& dice) {
  if (!empty()) return Refusal::AlreadyRolled;
  if (!dice.isWholeRoll()) return Refusal::NotFiveDice;
  dice_ = rolls_[rollCount_++].dice = dice;
  return std::nullopt;
}

std::optional<Refusal> Hand::reroll(const Dice& keep, const Dice& dice) {
  if (empty()) return Refusal::NotRolledYet;
  if (rerollsLeft() == 0) return Refusal::NoRollsLeft;
  if (!dice_.contains(keep)) return Refusal::KeptDiceAbsent;
  if (!dice.isWholeRoll()) return Refusal::NotFiveDice;
  if (!dice.contains(keep)) return Refusal::KeptDiceChanged;
  rolls_[rollCount_ - 1].keep = keep;
  dice_ = rolls_[rollCount_++].dice = dice;
  return std::nullopt;
}

}  // namespace yams
