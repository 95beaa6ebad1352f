#include "core/game/cell_rules.hpp"

#include <algorithm>

namespace yams {
namespace {

// Why no dice could fill the cell in this turn.
std::optional<Refusal> whyClosed(const TurnState& turn, Cell cell) {
  if (!turn.card.rules().has(cell)) return Refusal::BoxNotOnCard;
  if (!turn.card.isOpen(cell)) return Refusal::BoxFilled;
  if (turn.called && turn.called != cell) return Refusal::OtherBoxCalled;
  const std::optional<Box> next = nextInOrder(turn.card, cell.column);
  if (!next || next == cell.box) return std::nullopt;
  return orderOf(turn.card.rules().columns()[cell.column].kind) == ColumnOrder::FromTop
             ? Refusal::NotNextFromTop
             : Refusal::NotNextFromBottom;
}

// Why the cell's column refuses the dice, for the way that they were rolled.
std::optional<Refusal> whyNotAdmitted(const TurnState& turn, Cell cell) {
  const auto rolls = turn.hand.rolls();
  // Every column admits real dice and a first roll, after which a call is still possible.
  if (rolls.size() <= 1) return std::nullopt;
  switch (turn.card.rules().diceTakenIn(cell.column)) {
    case ColumnDice::Any: break;
    case ColumnDice::FirstRoll: return Refusal::NotFirstRoll;
    case ColumnDice::Dry:
      if (!rolls[rolls.size() - 2].keep.empty()) return Refusal::NotDry;
      break;
    case ColumnDice::Called:
      if (turn.called != cell) return Refusal::NotCalled;
      break;
  }
  return std::nullopt;
}

std::optional<Refusal> whyNotScored(const TurnState& turn, Cell cell) {
  if (const auto refusal = whyClosed(turn, cell)) return refusal;
  if (const auto refusal = whyNotAdmitted(turn, cell)) return refusal;
  const BoxSet allowed =
      turn.card.rules().allowedBoxes(turn.card.state(cell.column), turn.hand.dice());
  if (allowed.contains(cell.box)) return std::nullopt;
  return allowed.lower().empty() ? Refusal::JokerNeedsUpperBox : Refusal::JokerNeedsLowerBox;
}

bool canBeScoredSomewhere(const TurnState& turn) {
  for (int column = 0; column < turn.card.rules().columnCount(); ++column) {
    for (const Box box : turn.card.state(column).open) {
      if (!whyNotScored(turn, {box, column})) return true;
    }
  }
  return false;
}

std::optional<Refusal> whyNotStruck(const TurnState& turn, Cell cell) {
  if (const auto refusal = whyClosed(turn, cell)) return refusal;
  if (turn.hand.rolls().empty()) return std::nullopt;
  if (!whyNotAdmitted(turn, cell)) return Refusal::BoxTakesDice;
  if (turn.card.rules().diceTakenIn(cell.column) == ColumnDice::FirstRoll) return std::nullopt;
  return canBeScoredSomewhere(turn) ? std::optional(Refusal::OtherBoxTakesDice) : std::nullopt;
}

}  // namespace

std::optional<Refusal> whyNotFilled(const TurnState& turn, Cell cell, Mark mark) {
  return mark == Mark::Struck ? whyNotStruck(turn, cell) : whyNotScored(turn, cell);
}

std::optional<Refusal> whyNotCalled(const TurnState& turn, Cell cell) {
  const Rules& rules = turn.card.rules();
  if (rules.has(cell) && rules.diceTakenIn(cell.column) != ColumnDice::Called) {
    return Refusal::NotACalledColumn;
  }
  if (turn.hand.rolls().empty()) return Refusal::CallWithRealDice;
  if (turn.called) return Refusal::OtherBoxCalled;
  if (const auto refusal = whyClosed(turn, cell)) return refusal;
  return turn.hand.rolls().size() > 1 ? std::optional(Refusal::CallTooLate) : std::nullopt;
}

std::optional<Refusal> whyNotWritten(const ScoreCard& card, Cell cell, int score) {
  if (const auto refusal = whyClosed({card, {}}, cell)) return refusal;
  return whyNotHeld(card, cell, score);
}

std::optional<Refusal> whyNotHeld(const ScoreCard& card, Cell cell, int score) {
  const std::vector<int> scores = card.possibleScores(cell);
  if (std::binary_search(scores.begin(), scores.end(), score)) return std::nullopt;
  for (Face face = 1; face <= kFaceCount; ++face) {
    const Dice alike{face, face, face, face, face};
    if (card.worth(alike, cell).score == score) return Refusal::JokerNeedsDice;
  }
  return Refusal::ScoreNotPossible;
}

std::vector<int> writableScores(const ScoreCard& card, Cell cell) {
  return whyClosed({card, {}}, cell) ? std::vector<int>() : card.possibleScores(cell);
}

std::optional<Refusal> whyCallIsFalse(const TurnState& turn) {
  if (!turn.called) return std::nullopt;
  const auto refusal = whyNotCalled({turn.card, turn.hand}, *turn.called);
  return refusal == Refusal::CallTooLate ? std::nullopt : refusal;
}

std::optional<Box> nextInOrder(const Rules& rules, int column, BoxSet open) {
  const ColumnOrder order = orderOf(rules.columns()[column].kind);
  if (order == ColumnOrder::Any) return std::nullopt;
  std::optional<Box> next;
  for (const Box box : rules.boxes()) {
    if (open.contains(box) && (!next || order == ColumnOrder::FromBottom)) next = box;
  }
  return next;
}

std::optional<Box> nextInOrder(const ScoreCard& card, int column) {
  return nextInOrder(card.rules(), column, card.state(column).open);
}

std::optional<Cell> impliedCall(const Rules& rules, const Hand& hand, Cell cell, Mark mark) {
  const bool called = rules.has(cell) && rules.diceTakenIn(cell.column) == ColumnDice::Called &&
                      mark == Mark::Scored && hand.rolls().size() > 1;
  return called ? std::optional(cell) : std::nullopt;
}

}  // namespace yams
