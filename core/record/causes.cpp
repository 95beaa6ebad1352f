#include "core/record/causes.hpp"

#include <algorithm>

#include "core/record/clean.hpp"
#include "core/record/verify.hpp"
#include "core/rules/first_presets.hpp"

namespace yams::record {
namespace {

// A turn whose claimed score is wrong.
struct Miscount {
  const JudgedTurn* turn;
  const BoxDefinition* box;
  int times;  // Of its column.
  long long claimed;
  long long claimedBefore;  // By the same player, a round earlier.
};

std::vector<Miscount> miscountsOf(const Report& report) {
  const Rules& rules = report.record->setup.rules;
  std::vector<Miscount> miscounts;
  std::vector<int> before(report.judgement.cards.size());
  for (const JudgedTurn& turn : report.judgement.turns) {
    const auto claimed = report.record->rounds[turn.round].turns[turn.seat]->score.value;
    if (claimed && claimed != turn.points.score && turn.cell && !turn.hand.empty()) {
      miscounts.push_back({&turn, &rules[turn.cell->box], rules.columns()[turn.cell->column].times,
                           *claimed, before[turn.seat]});
    }
    before[turn.seat] = claimed.value_or(0);
  }
  return miscounts;
}

bool isFiveAlike(const Dice& dice) { return dice.count(dice[0]) == kDiceCount; }

bool countsAllFiveDice(const Miscount& miscount) {
  const JudgedTurn& turn = *miscount.turn;
  const BoxDefinition& box = *miscount.box;
  return (box.id == "brelan" || box.id == "carre") && box.dice == PaidDice::Matched &&
         turn.points.score > 0 && miscount.claimed == box.points + turn.hand.dice().sum();
}

bool takesFiveAlikeAsFull(const Miscount& miscount) {
  const JudgedTurn& turn = *miscount.turn;
  return miscount.box->id == "full" && turn.mark == Mark::Scored && turn.points.score == 0 &&
         miscount.claimed > 0 && isFiveAlike(turn.hand.dice());
}

bool isMultiplied(const Miscount& miscount) {
  return miscount.claimed == miscount.times * miscount.turn->points.score;
}

bool addsToPrevious(const Miscount& miscount) {
  return miscount.claimed == miscount.claimedBefore + miscount.turn->points.score;
}

// The total is short by the bonus, whether of the right scores or of the file's own.
bool leavesBonusOut(const Report& report, Seat seat) {
  const Record& record = *report.record;
  const ScoreCard& card = report.judgement.cards[seat];
  if (record.totals.empty() || !record.totals[seat] || card.bonus() == 0) return false;
  const std::optional<int> total = record.totals[seat]->total.value;
  long long ownScores = 0;
  for (const ClaimedRound& round : record.rounds) {
    if (round.turns[seat]) ownScores += round.turns[seat]->score.value.value_or(0);
  }
  return total && total != card.total() &&
         (total == card.total() - card.bonus() || total == ownScores);
}

// A second reading takes as long as the first, so a box that is plainly wrong under these rules
// too rules them out beforehand. Five alike may be a joker, whose worth depends on the card.
bool mayBeValidUnder(const Rules& rules, const Report& report) {
  const Record& record = *report.record;
  const auto fits = [&](const JudgedTurn& turn) {
    const auto claimed = record.rounds[turn.round].turns[turn.seat]->score.value;
    if (!claimed || !turn.cell || turn.hand.empty()) return true;
    const auto box = rules.boxWithId(idOf(record.setup.rules, turn.cell->box));
    return !box || isFiveAlike(turn.hand.dice()) || claimed == rules.score(*box, turn.hand.dice());
  };
  return std::all_of(report.judgement.turns.begin(), report.judgement.turns.end(), fits);
}

bool isValidUnder(const Rules& rules, const Document& document) {
  Findings findings;
  if (const auto record = clean(document, findings, &rules)) verify(*record, findings);
  return findings.verdict() == Verdict::Valid;
}

}  // namespace

std::vector<Cause> findCauses(const Document& document, const Report& report) {
  std::vector<Cause> causes;
  const std::vector<Miscount> miscounts = miscountsOf(report);
  const auto count = [&](bool (*fits)(const Miscount&)) -> std::size_t {
    return std::count_if(miscounts.begin(), miscounts.end(), fits);
  };
  if (const std::size_t running = count(addsToPrevious);
      running > 1 && 2 * running > miscounts.size()) {
    causes.push_back({Cause::Kind::RunningTotals});
  } else {
    if (count(countsAllFiveDice) > 0) causes.push_back({Cause::Kind::AllFiveDice});
    if (count(takesFiveAlikeAsFull) > 0) causes.push_back({Cause::Kind::FiveAlikeAsFull});
    if (count(isMultiplied) > 0) causes.push_back({Cause::Kind::MultipliedScores});
  }
  for (Seat seat = 0; seat < static_cast<int>(report.judgement.cards.size()); ++seat) {
    if (!leavesBonusOut(report, seat)) continue;
    causes.push_back({Cause::Kind::BonusLeftOut});
    break;
  }
  // Rules that are spelt out were not named by mistake.
  if (report.record->cutOff || firstPreset(report.record->setup.rules) == nullptr) return causes;
  for (const Rules& rules : firstPresets()) {
    if (rules != report.record->setup.rules && mayBeValidUnder(rules, report) &&
        isValidUnder(rules, document)) {
      causes.push_back({Cause::Kind::OtherRules, &rules});
    }
  }
  return causes;
}

}  // namespace yams::record
