// The player who has just learnt the rules. It settles for a fair score too soon, and else
// collects the face that it has most of. It gives no thought to the bonus or to later turns.
#pragma once

#include "core/rules/rules.hpp"
#include "core/solver/turn_action.hpp"

namespace yams::solver {

class Novice {
 public:
  Novice(const Rules& rules, const CardState& card) : rules_(&rules), card_(card) {}

  Action best(const Dice& dice, int rerolls) const;

 private:
  struct Offer {
    Box box;
    int score;
  };

  Offer bestOffer(const Dice& dice) const;
  Dice worthKeeping(const Dice& dice) const;

  const Rules* rules_;
  CardState card_;
};

}  // namespace yams::solver
