// The solver written the plain way, in double precision, for the fast one to be checked against.
// It shares nothing with it but the rules: no lattice, no merged states, no vectors.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <tuple>

#include "core/rules/rules.hpp"

namespace yams::test {

// The points to come on a card, before its next turn.
using Future = std::function<double(const CardState&)>;

// The value of a turn under best play, given that of the cards that it may lead to.
double referenceTurn(const Rules& rules, const CardState& card, const Future& future);

// The value of each legal action, by its name: "keep 666", "keep -" or "score full".
std::map<std::string, double> referenceActions(const Rules& rules, const CardState& card,
                                               const Future& future, const Dice& dice, int rerolls);

class ReferenceSolver {
 public:
  explicit ReferenceSolver(const Rules& rules) : rules_(&rules) {}

  double expected(const CardState& card);

  // Visits every card that has been solved so far.
  void forEachCard(const std::function<void(const CardState&, double)>& visit) const;

 private:
  const Rules* rules_;
  std::map<std::tuple<BoxSet::Bits, int, bool>, double> known_;
};

}  // namespace yams::test
