#include "core/solver/endings.hpp"

#include <algorithm>

namespace yams::solver {

BoxScores::BoxScores(const Table& table) : rules_(&table.rules()) {
  for (const Box box : rules_->boxes()) {
    OfBox& scored = boxes_[indexOf(box)];
    for (int rank = 0; rank < kRollCount; ++rank) {
      const auto score = static_cast<int>(table.scoresIn(box)[rank]);
      const auto known = std::find(scored.scores.begin(), scored.scores.end(), score);
      scored.ofRoll[rank] = known - scored.scores.begin();
      if (known == scored.scores.end()) scored.scores.push_back(score);
    }
  }
}

Endings::Endings(const BoxScores& boxScores, const CardState& card)
    : boxScores_(&boxScores), card_(card) {
  assert(!card.open.empty());
  std::size_t count = 0;
  for (const Box box : card.open) count += boxScores.of(box).scores.size();
  all_.reserve(count);
  for (const Box box : card.open) {
    for (const int score : boxScores.of(box).scores) add(box, {.score = score});
  }

  const Rules& rules = boxScores.rules();
  for (Face face = 1; face <= kFaceCount && rules.joker(); ++face) {
    const Dice dice{face, face, face, face, face};
    if (!rules.isJoker(card, dice)) continue;
    const int begin = size();
    for (const Box box : rules.allowedBoxes(card, dice)) add(box, rules.worth(card, dice, box));
    jokers_.push_back({nodeOf(dice), begin, size()});
  }
}

void Endings::add(Box box, Points points) {
  const Rules& rules = boxScores_->rules();
  const CardState after = rules.after(card_, box, points.score);
  const int bonus = rules.bonusFor(after.upper) - rules.bonusFor(card_.upper);
  all_.push_back({box, points.score + points.extra + bonus, after});
}

}  // namespace yams::solver
