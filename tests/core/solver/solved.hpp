// What the solver's tests share.
#pragma once

#include <algorithm>
#include <list>

#include "core/solver/exact_worth.hpp"
#include "core/solver/turn_position.hpp"
#include "tests/support/random_play.hpp"

namespace yams::test {

// Solved once for the whole program.
inline const solver::ExactWorth& exactWorth(const Rules& rules) {
  static std::list<solver::ExactWorth> known;
  for (const solver::ExactWorth& worth : known) {
    if (worth.rules() == rules) return worth;
  }
  return known.emplace_back(rules);
}

inline const solver::Table& solved(const Rules& rules) { return *exactWorth(rules).table(); }

// Five alike come often, for the joker's sake.
inline Dice randomRoll(Random& random) {
  const bool alike = random.below(4) == 0;
  Dice dice{1 + random.below(kFaceCount)};
  while (!dice.isWholeRoll()) dice.add(alike ? dice[0] : 1 + random.below(kFaceCount));
  return dice;
}

// A position that play can lead to. The upper boxes get about what the bonus takes.
inline solver::Position randomPosition(const Rules& rules, Random& random) {
  CardState card = rules.emptyCard();
  for (int filled = random.below(rules.roundCount()); filled > 0;) {
    const Box box = rules.boxes()[random.below(rules.roundCount())];
    if (!card.open.contains(box)) continue;
    const int count = std::min(kDiceCount, random.below(4) + random.below(4));
    card = rules.after(card, box, isUpper(box) ? count * faceOf(box) : random.below(2));
    --filled;
  }
  return {card, randomRoll(random), random.below(kMaxRolls)};
}

}  // namespace yams::test
