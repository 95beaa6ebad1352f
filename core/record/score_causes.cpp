#include "core/record/score_causes.hpp"

#include <algorithm>
#include <optional>

namespace yams::record {
namespace {

// A turn that has its dice, its box and a score.
struct ScoredTurn {
  const BoxDefinition* box;
  Cell cell;
  Dice dice;
  int right;
  long long claimed;
  long long claimedBefore;  // By the same player, a round earlier.
  int times;                // Of its column.
  bool isStruck;

  bool isWrong() const { return claimed != right; }
  bool isStraightBox() const { return box->id == "petite" || box->id == "grande"; }
  bool hasFixedPay() const { return box->dice == PaidDice::None; }

  // How many dice its box needs alike, or 0.
  int alikeNeeded() const {
    if (box->id == "brelan") return 3;
    if (box->id == "carre") return 4;
    return box->id == kYamsId ? kDiceCount : 0;
  }

  Face commonestFace() const {
    return *std::max_element(dice.begin(), dice.end(),
                             [&](Face a, Face b) { return dice.count(a) < dice.count(b); });
  }
  int mostAlike() const { return dice.count(commonestFace()); }
};

using ScoredTurns = std::vector<ScoredTurn>;

ScoredTurns scoredTurnsOf(const Report& report) {
  const Rules& rules = report.record->setup.rules;
  ScoredTurns turns;
  std::vector<int> before(report.judgement.cards.size());
  for (const JudgedTurn& turn : report.judgement.turns) {
    const auto claimed = report.record->rounds[turn.round].turns[turn.seat]->score.value;
    if (claimed && turn.cell && !turn.hand.empty()) {
      turns.push_back({&rules[turn.cell->box], *turn.cell, turn.hand.dice(), turn.points.score,
                       *claimed, before[turn.seat], rules.columns()[turn.cell->column].times,
                       turn.mark == Mark::Struck});
    }
    before[turn.seat] = claimed.value_or(0);
  }
  return turns;
}

// What a wrong rule would write for a turn. Nothing where the turn is no test of it.
using WrongScore = std::optional<long long>;

WrongScore wrongIf(bool isTest, long long score) {
  return isTest ? WrongScore(score) : std::nullopt;
}

WrongScore allFiveDice(const ScoredTurn& turn) {
  return wrongIf(turn.alikeNeeded() > 0 && turn.box->dice == PaidDice::Matched && turn.right > 0,
                 turn.box->points + turn.dice.sum());
}

WrongScore fiveAlikeAsFull(const ScoredTurn& turn) {
  return wrongIf(turn.box->id == "full" && turn.mostAlike() == kDiceCount && turn.right == 0 &&
                     turn.claimed > 0,
                 turn.claimed);
}

WrongScore multipliedScore(const ScoredTurn& turn) { return turn.times * turn.right; }

// These three leave open which wrong dice the writer takes.
WrongScore falseStraight(const ScoredTurn& turn) {
  return wrongIf(turn.isStraightBox() && turn.right == 0 && turn.claimed > 0, turn.box->points);
}

WrongScore falseFull(const ScoredTurn& turn) {
  return wrongIf(turn.box->id == "full" && turn.mostAlike() < kDiceCount && turn.right == 0 &&
                     turn.claimed > 0,
                 turn.hasFixedPay() ? turn.box->points : turn.dice.sum());
}

WrongScore falseAlike(const ScoredTurn& turn) {
  const bool isAPay = turn.hasFixedPay()
                          ? turn.claimed == turn.box->points
                          : turn.claimed == turn.alikeNeeded() * turn.commonestFace() ||
                                turn.claimed == turn.dice.sum();
  return wrongIf(turn.alikeNeeded() > turn.mostAlike() && isAPay, turn.claimed);
}

// A run of four among five sorted dice is easy to miss where the fifth repeats a face.
WrongScore missedStraight(const ScoredTurn& turn) {
  const bool isPlain = turn.box->id == "grande" || turn.mostAlike() == 1;
  return wrongIf(turn.isStraightBox() && turn.right > 0 && !isPlain, 0);
}

WrongScore exactCount(const ScoredTurn& turn) {
  return wrongIf(turn.alikeNeeded() > 0 && turn.mostAlike() > turn.alikeNeeded(), 0);
}

WrongScore everyAlikeDie(const ScoredTurn& turn) {
  const bool isTest = turn.alikeNeeded() > 0 && turn.mostAlike() > turn.alikeNeeded() &&
                      turn.box->dice == PaidDice::Matched;
  return wrongIf(isTest, turn.box->points + turn.mostAlike() * turn.commonestFace());
}

WrongScore sumForFixedPay(const ScoredTurn& turn) {
  return wrongIf(turn.hasFixedPay() && turn.right > 0, turn.dice.sum());
}

WrongScore countForSum(const ScoredTurn& turn) {
  if (!isUpper(turn.cell.box)) return std::nullopt;
  return turn.dice.count(faceOf(turn.cell.box));
}

struct WrongRule {
  Cause::Kind kind;
  WrongScore (*scoreOf)(const ScoredTurn&);
  int leastTurns = 1;  // That must show it, where one could by chance.
};

// One turn is enough for these, whatever the others hold.
constexpr WrongRule kWellKnownRules[] = {
    {Cause::Kind::AllFiveDice, allFiveDice},
    {Cause::Kind::FiveAlikeAsFull, fiveAlikeAsFull},
    {Cause::Kind::MultipliedScores, multipliedScore},
};

constexpr WrongRule kOtherWrongRules[] = {
    {Cause::Kind::FalseStraight, falseStraight},   {Cause::Kind::MissedStraight, missedStraight},
    {Cause::Kind::FalseFull, falseFull},           {Cause::Kind::FalseAlike, falseAlike},
    {Cause::Kind::ExactCount, exactCount},         {Cause::Kind::EveryAlikeDie, everyAlikeDie},
    {Cause::Kind::SumForFixedPay, sumForFixedPay}, {Cause::Kind::CountForSum, countForSum, 3},
};

bool accountsFor(const WrongRule& rule, const ScoredTurn& turn) {
  return !turn.isStruck && turn.isWrong() && rule.scoreOf(turn) == turn.claimed;
}

// A turn of the same box that the rule would have scored otherwise speaks against it.
bool isShownBy(const WrongRule& rule, const ScoredTurns& unexplained, const ScoredTurns& all) {
  const auto showsIt = [&](const ScoredTurn& turn) {
    return accountsFor(rule, turn) &&
           std::none_of(all.begin(), all.end(), [&](const ScoredTurn& other) {
             return other.box == turn.box && !other.isStruck &&
                    rule.scoreOf(other).value_or(other.claimed) != other.claimed;
           });
  };
  return std::count_if(unexplained.begin(), unexplained.end(), showsIt) >= rule.leastTurns;
}

// Every turn that makes this box claims one round figure. A box that pays its dice needs two.
bool hasOtherPay(const ScoredTurn& turn, const ScoredTurns& all) {
  constexpr int kRoundFigure = 5;
  if (isUpper(turn.cell.box) || turn.right == 0 || turn.claimed <= 0) return false;
  int made = 0;
  for (const ScoredTurn& other : all) {
    if (other.box != turn.box || other.right == 0) continue;
    if (other.claimed != turn.claimed) return false;
    ++made;
  }
  return turn.claimed % kRoundFigure == 0 && made >= (turn.hasFixedPay() ? 1 : 2);
}

bool areRunningTotals(const ScoredTurns& wrong) {
  const auto running = std::count_if(wrong.begin(), wrong.end(), [](const ScoredTurn& turn) {
    return turn.claimed == turn.claimedBefore + turn.right;
  });
  return running > 1 && 2 * running > std::ssize(wrong);
}

bool hasUnnamedBox(const Record& record) {
  for (const ClaimedRound& round : record.rounds) {
    for (const std::optional<ClaimedTurn>& turn : round.turns) {
      if (turn && turn->dice.value && turn->box.garbled == "") return true;
    }
  }
  return false;
}

}  // namespace

std::vector<Cause> scoreCauses(const Report& report, bool underOtherRules) {
  const ScoredTurns all = scoredTurnsOf(report);
  ScoredTurns unexplained = all;
  std::erase_if(unexplained, [](const ScoredTurn& turn) { return !turn.isWrong(); });
  if (areRunningTotals(unexplained)) return {{Cause::Kind::RunningTotals}};

  std::vector<Cause> causes;
  const auto explain = [&](const WrongRule& rule) {
    const auto isExplained = [&](const ScoredTurn& turn) { return accountsFor(rule, turn); };
    if (std::erase_if(unexplained, isExplained) > 0) causes.push_back({rule.kind});
  };
  for (const WrongRule& rule : kWellKnownRules) explain(rule);
  if (underOtherRules) return causes;
  for (const WrongRule& rule : kOtherWrongRules) {
    if (isShownBy(rule, unexplained, all)) explain(rule);
  }
  if (std::any_of(unexplained.begin(), unexplained.end(),
                  [&](const ScoredTurn& turn) { return hasOtherPay(turn, all); })) {
    causes.push_back({Cause::Kind::OtherPay});
  }
  if (hasUnnamedBox(*report.record)) causes.push_back({Cause::Kind::UnnamedBoxes});
  return causes;
}

}  // namespace yams::record
