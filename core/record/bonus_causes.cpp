#include "core/record/bonus_causes.hpp"

#include <algorithm>
#include <optional>

namespace yams::record {
namespace {

// A player's final result, beside the right one.
struct FinalClaim {
  const ScoreCard* card;
  std::optional<int> bonus;
  std::optional<int> total;
  long long ownScores = 0;  // The sum of the file's scores, right or wrong.
  long long ownUpper = 0;

  bool hasBonus() const { return bonus.value_or(0) > 0; }
  bool deniesBonus() const { return bonus == 0; }

  // Whether the right scores and the file's agree that it is earned, or that it is not.
  bool earnsBonus() const { return std::min<long long>(card->upper(), ownUpper) >= threshold(); }
  bool missesBonus() const { return std::max<long long>(card->upper(), ownUpper) < threshold(); }
  int threshold() const { return card->rules().bonusAt(); }

  // The total is short by the bonus, whether of the right scores or of the file's own.
  bool leavesBonusOut() const {
    return card->bonus() > 0 && total && total != card->total() &&
           (total == card->total() - card->bonus() || total == ownScores);
  }
};

std::vector<FinalClaim> finalClaimsOf(const Report& report) {
  const Record& record = *report.record;
  std::vector<FinalClaim> claims;
  for (Seat seat = 0; seat < std::ssize(record.totals); ++seat) {
    if (!record.totals[seat]) continue;
    FinalClaim claim{&report.judgement.cards[seat], record.totals[seat]->bonus.value,
                     record.totals[seat]->total.value};
    for (const JudgedTurn& turn : report.judgement.turns) {
      if (turn.seat != seat) continue;
      const std::optional<int> score = record.rounds[turn.round].turns[seat]->score.value;
      claim.ownScores += score.value_or(0);
      if (turn.cell && isUpper(turn.cell->box)) claim.ownUpper += score.value_or(turn.points.score);
    }
    claims.push_back(claim);
  }
  return claims;
}

}  // namespace

std::vector<Cause> bonusCauses(const Report& report, bool underOtherRules) {
  const std::vector<FinalClaim> claims = finalClaimsOf(report);
  const auto any = [&](auto fits) { return std::any_of(claims.begin(), claims.end(), fits); };
  const Rules& rules = report.record->setup.rules;
  const bool isLeftOut = any([](const FinalClaim& claim) { return claim.leavesBonusOut(); });
  if (underOtherRules || !rules.bonus() || !rules.hasOneFreeColumn()) {
    return isLeftOut ? std::vector<Cause>{{Cause::Kind::BonusLeftOut}} : std::vector<Cause>{};
  }

  std::vector<Cause> causes;
  const auto isDenied = [](const FinalClaim& claim) {
    return claim.earnsBonus() && claim.deniesBonus();
  };
  const bool isEverGiven = any([](const FinalClaim& claim) { return claim.hasBonus(); });
  // Those who got it must all stand above those who did not.
  const bool hasAThreshold = !any([&](const FinalClaim& with) {
    return with.hasBonus() && any([&](const FinalClaim& without) {
             return without.deniesBonus() && without.ownUpper >= with.ownUpper;
           });
  });
  if (any(isDenied) && hasAThreshold) {
    causes.push_back({isEverGiven ? Cause::Kind::BonusTooLate : Cause::Kind::BonusNeverGiven});
  } else if (isLeftOut) {
    causes.push_back({Cause::Kind::BonusLeftOut});
  }
  if (hasAThreshold && any([&](const FinalClaim& claim) {
        return claim.missesBonus() && claim.bonus == rules.bonus()->points;
      })) {
    causes.push_back({Cause::Kind::BonusTooSoon});
  }
  if (any([](const FinalClaim& claim) {
        return claim.earnsBonus() && claim.hasBonus() && claim.bonus != claim.card->bonus() &&
               claim.total == claim.ownScores + *claim.bonus;
      })) {
    causes.push_back({Cause::Kind::OtherBonus});
  }
  if (any([](const FinalClaim& claim) {
        return claim.card->bonus() > 0 && claim.total != claim.card->total() &&
               claim.total == claim.ownScores + 2 * claim.card->bonus();
      })) {
    causes.push_back({Cause::Kind::BonusTwice});
  }
  return causes;
}

}  // namespace yams::record
