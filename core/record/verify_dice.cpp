#include "core/record/verify_dice.hpp"

namespace yams::record {
namespace {

template <class Value>
Finding unreadable(Code code, const Claim<Value>& claim, std::string_view key) {
  return {.code = code,
          .detail = claim.absent() ? Detail::Absent : Detail::Unreadable,
          .place = claim.place,
          .subject = std::string(key),
          .claimed = claim.garbled.value_or("")};
}

// Why roll `index` cannot follow the one before it.
Finding badReroll(Refusal refusal, const std::vector<ClaimedRoll>& rolls, std::size_t index,
                  Place list) {
  if (refusal == Refusal::NoRollsLeft) return {Code::BadRolls, Detail::TooManyRolls, list};
  const bool absent = refusal == Refusal::KeptDiceAbsent;
  const ClaimedRoll& previous = rolls[index - 1];
  const Claim<Dice>& dice = absent ? previous.dice : rolls[index].dice;
  return {.code = Code::BadRolls,
          .detail = absent ? Detail::KeptDiceAbsent : Detail::KeptDiceChanged,
          .place = absent ? previous.keep.place : dice.place,
          .dice = *dice.value,
          .subject = std::to_string(absent ? index : index + 1),
          .claimed = previous.keep.value->toString(" ")};
}

std::optional<Finding> playRolls(const Claim<std::vector<ClaimedRoll>>& list, Hand& hand) {
  if (!list.value) return unreadable(Code::BadRolls, list, "rolls");
  const std::vector<ClaimedRoll>& rolls = *list.value;
  for (std::size_t i = 0; i < rolls.size(); ++i) {
    if (!rolls[i].dice.value) return unreadable(Code::BadRolls, rolls[i].dice, "dice");
    if (rolls[i].keep.garbled) return unreadable(Code::BadRolls, rolls[i].keep, "keep");
    const Dice& dice = *rolls[i].dice.value;
    const auto refusal =
        i == 0 ? hand.roll(dice) : hand.reroll(rolls[i - 1].keep.value.value_or(Dice{}), dice);
    if (refusal) return badReroll(*refusal, rolls, i, list.place);
  }
  if (const Claim<Dice>& last = rolls.back().keep;
      last.value && !hand.dice().contains(*last.value)) {
    return badReroll(Refusal::KeptDiceAbsent, rolls, rolls.size(), list.place);
  }
  return std::nullopt;
}

// Whether the hand, whose last roll is `id`, has the `wanted` dice or can be rolled on to them.
bool canReach(Seed seed, RollId id, const Hand& hand, const Dice& wanted,
              const std::function<bool(const Hand&)>& accepts) {
  const Dice& dice = hand.dice();
  if (dice == wanted && accepts(hand)) return true;
  if (++id.roll == kMaxRolls) return false;
  for (unsigned choice = 0; choice < 1U << kDiceCount; ++choice) {
    Dice kept;
    for (int die = 0; die < kDiceCount; ++die) {
      if ((choice >> die & 1) != 0) kept.add(dice[die]);
    }
    if (id.roll + 1 == kMaxRolls && !wanted.contains(kept)) continue;
    Hand next = hand;
    if (!next.reroll(kept, seededRoll(seed, id, kept)) &&
        canReach(seed, id, next, wanted, accepts)) {
      return true;
    }
  }
  return false;
}

}  // namespace

Hand verifyHand(const ClaimedTurn& turn, Findings& findings) {
  if (!turn.dice.value) {
    findings.add(unreadable(Code::BadDice, turn.dice, "dice"));
    return {};
  }
  const Dice& dice = *turn.dice.value;
  if (turn.rolls.absent()) return Hand::entered(dice);

  Hand hand;
  if (auto fault = playRolls(turn.rolls, hand)) {
    findings.add(std::move(*fault));
  } else if (hand.dice() != dice) {
    findings.add({.code = Code::BadRolls,
                  .detail = Detail::LastRoll,
                  .place = turn.dice.place,
                  .claimed = dice.toString(" "),
                  .right = hand.dice().toString(" ")});
  } else {
    return hand;
  }
  return Hand::entered(dice);
}

bool seedCanGive(Seed seed, RollId first, const Dice& dice,
                 const std::function<bool(const Hand&)>& accepts) {
  Hand hand;
  return !hand.roll(seededRoll(seed, first)) && canReach(seed, first, hand, dice, accepts);
}

void verifySeed(Seed seed, RollId first, const ClaimedTurn& turn, const Hand& hand,
                Findings& findings) {
  if (hand.empty()) return;
  if (turn.rolls.absent()) {
    const bool possible = seedCanGive(seed, first, hand.dice(), [](const Hand&) { return true; });
    findings.add({.code = possible ? Code::MissingRolls : Code::SeedMismatch,
                  .detail = possible ? Detail::None : Detail::LastRoll,
                  .place = turn.dice.place,
                  .claimed = hand.dice().toString(" ")});
    return;
  }
  Dice keep;
  RollId id = first;
  for (const Roll& roll : hand.rolls()) {
    if (const Dice derived = seededRoll(seed, id, keep); derived != roll.dice) {
      findings.add({.code = Code::SeedMismatch,
                    .place = (*turn.rolls.value)[id.roll].dice.place,
                    .subject = std::to_string(id.roll + 1),
                    .claimed = roll.dice.toString(" "),
                    .right = derived.toString(" ")});
      return;
    }
    keep = roll.keep;
    ++id.roll;
  }
}

}  // namespace yams::record
