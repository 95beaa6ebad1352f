#include "core/record/causes.hpp"

#include <algorithm>

#include "core/record/bonus_causes.hpp"
#include "core/record/clean.hpp"
#include "core/record/score_causes.hpp"
#include "core/record/verify.hpp"
#include "core/rules/first_presets.hpp"

namespace yams::record {
namespace {

bool isFiveAlike(const Dice& dice) { return dice.count(dice[0]) == kDiceCount; }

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

std::vector<Cause> otherRulesOf(const Document& document, const Report& report) {
  std::vector<Cause> causes;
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

}  // namespace

std::vector<Cause> findCauses(const Document& document, const Report& report) {
  const std::vector<Cause> otherRules = otherRulesOf(document, report);
  std::vector<Cause> causes = scoreCauses(report, !otherRules.empty());
  for (const Cause& cause : bonusCauses(report, !otherRules.empty())) causes.push_back(cause);
  causes.insert(causes.end(), otherRules.begin(), otherRules.end());
  return causes;
}

}  // namespace yams::record
