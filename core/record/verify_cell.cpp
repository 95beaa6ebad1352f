#include "core/record/verify_cell.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "core/record/verify_dice.hpp"

namespace yams::record {
namespace {

// Dice without rolls are trusted, as real ones. With a seed they are not real, so they must have a
// way of being rolled that the cell takes.
std::optional<Refusal> refusalOfClaim(const Scoreboard& board, std::optional<Seed> seed,
                                      const ClaimedTurn& claim, const Hand& hand, Cell cell) {
  std::optional<Refusal> refusal = board.refusal(hand, cell, claim.mark);
  if (refusal || !seed || !claim.rolls.absent()) return refusal;
  seedCanGive(*seed, {board.seat(), board.round(), 0}, hand.dice(), [&](const Hand& rolled) {
    refusal = board.refusal(rolled, cell, claim.mark);
    return !refusal;
  });
  return refusal;
}

// A box that was skipped is one mistake, however many are then filled in order beyond it.
bool followsFilledBox(const ScoreCard& card, Cell cell, Refusal refusal) {
  if (refusal != Refusal::NotNextFromTop && refusal != Refusal::NotNextFromBottom) return false;
  const auto boxes = card.rules().boxes();
  const auto line = std::find(boxes.begin(), boxes.end(), cell.box);
  return !card.isOpen({line[refusal == Refusal::NotNextFromTop ? -1 : 1], cell.column});
}

Finding findingOfRefusal(Refusal refusal, const ClaimedTurn& claim) {
  const Place box = claim.box.place;
  switch (refusal) {
    case Refusal::JokerNeedsUpperBox:
    case Refusal::JokerNeedsLowerBox: return {Code::WrongScore, Detail::Joker, box};
    case Refusal::NotNextFromTop: return {Code::OutOfOrder, Detail::None, box};
    case Refusal::NotNextFromBottom: return {Code::OutOfOrder, Detail::FromBottom, box};
    case Refusal::BoxTakesDice: return {Code::BadStrike, Detail::None, claim.markPlace};
    case Refusal::OtherBoxTakesDice: return {Code::BadStrike, Detail::OtherBox, claim.markPlace};
    case Refusal::NotDry: return {Code::DiceRefused, Detail::Dry, claim.column.place};
    default: return {Code::DiceRefused, Detail::None, claim.column.place};
  }
}

// Whether there is no refusal.
bool reportRefusal(std::optional<Refusal> refusal, const ScoreCard& card, const ClaimedTurn& claim,
                   Cell cell, Findings& findings) {
  if (refusal && !followsFilledBox(card, cell, *refusal)) {
    Finding finding = findingOfRefusal(*refusal, claim);
    finding.cell = cell;
    finding.dice = claim.dice.value.value_or(Dice{});
    if (finding.code == Code::OutOfOrder) {
      finding.claimed = idOf(card.rules(), cell.box);
      finding.right = idOf(card.rules(), *nextInOrder(card, cell.column));
    }
    findings.add(std::move(finding));
  }
  return !refusal;
}

}  // namespace

std::optional<Cell> cellOf(const ClaimedTurn& claim, const Rules& rules, Findings& findings) {
  const Claim<Box>& box = claim.box;
  if (!box.value) {
    findings.add({.code = Code::UnknownChallenge,
                  .detail = box.absent() ? Detail::Absent : Detail::None,
                  .place = box.place,
                  .subject = "challenge",
                  .claimed = box.garbled.value_or("")});
    return std::nullopt;
  }
  const Claim<int>& column = claim.column;
  if (column.absent() && rules.columnCount() == 1) return *box.value;
  if (column.value >= 1 && column.value <= rules.columnCount()) {
    return Cell{*box.value, *column.value - 1};
  }
  findings.add(
      {.code = Code::UnknownChallenge,
       .detail = column.absent() ? Detail::Absent : Detail::Column,
       .place = column.place,
       .subject = "column",
       .claimed = column.value ? std::to_string(*column.value) : column.garbled.value_or("")});
  return std::nullopt;
}

bool verifyCell(const Scoreboard& board, std::optional<Seed> seed, const ClaimedTurn& claim,
                const Hand& hand, Cell cell, Findings& findings) {
  return reportRefusal(refusalOfClaim(board, seed, claim, hand, cell), board.card(), claim, cell,
                       findings);
}

bool verifyOrder(const ScoreCard& card, const ClaimedTurn& claim, Cell cell, Findings& findings) {
  return reportRefusal(whyNotFilled({card, {}}, cell, Mark::Struck), card, claim, cell, findings);
}

bool verifyTypedScore(const ScoreCard& card, const ClaimedTurn& claim, Cell cell,
                      Findings& findings) {
  const Claim<int>& score = claim.score;
  const std::optional<Refusal> refusal = whyNotHeld(card, cell, score.value.value_or(-1));
  if (!refusal) return true;
  findings.add(
      {.code = Code::WrongScore,
       .detail = refusal == Refusal::JokerNeedsDice ? Detail::TypedJoker : Detail::TypedScore,
       .place = score.place,
       .cell = cell,
       .claimed = score.value ? std::to_string(*score.value) : score.garbled.value_or("")});
  return false;
}

std::optional<Cell> verifyCall(const ScoreCard& card, const PendingTurn& pending, const Hand& hand,
                               Findings& findings) {
  const Claim<Cell>& called = pending.called;
  if (called.garbled) {
    findings.add({.code = Code::BadCall,
                  .detail = Detail::Unreadable,
                  .place = called.place,
                  .subject = "called",
                  .claimed = *called.garbled});
  }
  const std::optional<Refusal> refusal = whyCallIsFalse({card, hand, called.value});
  if (!refusal) return called.value;
  findings.add({.code = Code::BadCall,
                .detail = refusal == Refusal::CallWithRealDice ? Detail::NoRolls : Detail::None,
                .place = called.place,
                .cell = called.value});
  return std::nullopt;
}

}  // namespace yams::record
