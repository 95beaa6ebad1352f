#include "core/bots/novice.hpp"

#include <string_view>

#include "core/rules/spread.hpp"

namespace yams::solver {
namespace {

// The score that it settles for, by rerolls left.
constexpr std::array kEnough{0, 6, 18};

// So many alike are worth calling their box for.
constexpr int kEnoughToCall = 3;

// The dice that `wanted(face, howManyAlreadyKept)` accepts.
Dice keepIf(const Dice& dice, auto wanted) {
  Dice kept;
  for (Face face = 1; face <= kFaceCount; ++face) {
    while (kept.count(face) < dice.count(face) && wanted(face, kept.count(face))) kept.add(face);
  }
  return kept;
}

// The boxes that the column lets a turn end in, if it admits the dice.
BoxSet boxesOnOffer(const ScoreCard& card, int column) {
  const std::optional<Box> next = nextInOrder(card, column);
  return next ? BoxSet{*next} : card.state(column).open;
}

BoxSet boxesOnOffer(const ScoreCard& card, ColumnDice dice) {
  BoxSet::Bits bits = 0;
  for (int column = 0; column < card.rules().columnCount(); ++column) {
    if (card.rules().diceTakenIn(column) == dice) bits |= boxesOnOffer(card, column).bits();
  }
  return BoxSet::fromBits(bits);
}

// Those for which dice may be kept.
BoxSet boxesToRollFor(const TurnState& turn) {
  if (turn.called) return {turn.called->box};
  return boxesOnOffer(turn.card, ColumnDice::Any);
}

Cell firstToStrike(const TurnState& turn) {
  for (const Cell cell : turn.card.rules().cells()) {
    if (!whyNotFilled(turn, cell, Mark::Struck)) return cell;
  }
  return {};
}

}  // namespace

Novice::Novice(const Rules& rules) : rules_(&rules) {
  for (const Box box : rules.boxes()) {
    for (Face face = 1; face <= kFaceCount; ++face) {
      const bool wantsLow = box == rules.moinsBox() && subtractsMoins(rules.spread());
      if (wantsLow ? face <= 2 : rules.score(box, {face, face, face, face, face}) > 0) {
        paying_[face - 1] = paying_[face - 1].with(box);
      }
    }
    const std::string_view id = idOf(rules, box);
    if (id == "full" || id == "double_paire") ofPairs_ = ofPairs_.with(box);
  }
}

Action Novice::best(const TurnState& turn) const {
  const int rerolls = turn.hand.rerollsLeft();
  const Offer offer = bestOffer(turn);
  if (offer.points >= kEnough[rerolls]) return Score{offer.cell};
  if (rerolls > 0) {
    const BoxSet wanted = boxesToRollFor(turn);
    if (const auto cell = worthCalling(turn, !wanted.empty())) return CallBox{*cell};
    if (!wanted.empty()) {
      const Dice kept = worthKeeping(turn.hand.dice(), wanted, offer);
      if (!kept.isWholeRoll()) return Keep{kept};
    } else if (!boxesOnOffer(turn.card, ColumnDice::Dry).empty()) {
      return Keep{};
    }
  }
  return offer.points >= 0 ? Action(Score{offer.cell}) : Strike{firstToStrike(turn)};
}

Novice::Offer Novice::bestOffer(const TurnState& turn) const {
  const Dice& dice = turn.hand.dice();
  Offer best;
  for (int column = 0; column < rules_->columnCount(); ++column) {
    for (const Box box : boxesOnOffer(turn.card, column)) {
      const Cell cell{box, column};
      int points = turn.card.worth(dice, cell).score;
      // It knows that a moins which is taken off had better be low.
      if (box == rules_->moinsBox() && subtractsMoins(rules_->spread())) {
        points = kDiceCount * kFaceCount - points;
      }
      points *= rules_->columns()[column].times;
      if (points > best.points && !whyNotFilled(turn, cell, Mark::Scored)) best = {cell, points};
    }
  }
  return best;
}

// The box of the face that it has most of; or the first, when there is nothing else to roll for.
std::optional<Cell> Novice::worthCalling(const TurnState& turn, bool hasOtherUse) const {
  std::optional<Cell> best;
  int most = hasOtherUse ? kEnoughToCall - 1 : -1;
  for (int column = 0; column < rules_->columnCount(); ++column) {
    if (rules_->diceTakenIn(column) != ColumnDice::Called) continue;
    for (const Box box : turn.card.state(column).open) {
      const int alike = isUpper(box) ? turn.hand.dice().count(faceOf(box)) : 0;
      if (alike <= most || whyNotCalled(turn, {box, column})) continue;
      best = Cell{box, column};
      most = alike;
    }
  }
  return best;
}

Dice Novice::worthKeeping(const Dice& dice, BoxSet wanted, const Offer& offer) const {
  const auto wants = [&](BoxSet boxes) { return (boxes.bits() & wanted.bits()) != 0; };
  Face most = 0;
  for (Face face = 1; face <= kFaceCount; ++face) {
    if (wants(paying_[face - 1]) && (most == 0 || dice.count(face) >= dice.count(most)))
      most = face;
  }
  if (most != 0) return keepIf(dice, [&](Face face, int) { return face == most; });

  // Only boxes of several faces are left.
  if (offer.points > 0) return dice;
  if (wants(ofPairs_)) {
    return keepIf(dice, [&](Face face, int kept) { return dice.count(face) > 1 && kept < 3; });
  }
  return keepIf(dice,
                [](Face face, int kept) { return face > 1 && face < kFaceCount && kept == 0; });
}

}  // namespace yams::solver
