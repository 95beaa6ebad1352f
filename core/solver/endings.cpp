#include "core/solver/endings.hpp"

#include <algorithm>

namespace yams::solver {

Payouts::Payouts(const Table& table) : rules_(&table.rules()) {
  for (const Box box : rules_->boxes()) {
    OfBox& payout = boxes_[indexOf(box)];
    for (int rank = 0; rank < kRollCount; ++rank) {
      const auto score = static_cast<int>(table.scoresIn(box)[rank]);
      const auto known = std::find(payout.scores.begin(), payout.scores.end(), score);
      payout.ofRoll[rank] = known - payout.scores.begin();
      if (known == payout.scores.end()) payout.scores.push_back(score);
    }
  }
}

Endings::Endings(const Payouts& payouts, const CardState& card) : payouts_(&payouts), card_(card) {
  assert(!card.open.empty());
  std::size_t count = 0;
  for (const Box box : card.open) count += payouts.of(box).scores.size();
  all_.reserve(count);
  for (const Box box : card.open) {
    for (const int score : payouts.of(box).scores) add(box, {.score = score});
  }

  const RuleSet& rules = payouts.rules();
  for (Face face = 1; face <= kFaceCount && rules.joker(); ++face) {
    const Dice dice{face, face, face, face, face};
    if (!rules.isJoker(card, dice)) continue;
    const int begin = size();
    for (const Box box : rules.allowedBoxes(card, dice)) add(box, rules.worth(card, dice, box));
    jokers_.push_back({nodeOf(dice), begin, size()});
  }
}

void Endings::add(Box box, Points points) {
  const RuleSet& rules = payouts_->rules();
  const CardState after = rules.after(card_, box, points.score);
  const int bonus = rules.bonusFor(after.upper) - rules.bonusFor(card_.upper);
  all_.push_back({box, points.score + points.extra + bonus, after});
}

}  // namespace yams::solver
