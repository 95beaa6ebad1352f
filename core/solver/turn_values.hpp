// The value of every moment of one turn. It takes about a microsecond to build.
//
// A value is the points to come under best play: this turn's box, the later turns, the joker's
// extras, and the bonus unless it is already earned. `rerolls` is how many are left with the dice
// on the table, so 2 after a turn's first roll.
#pragma once

#include <array>

#include "core/solver/exact_table.hpp"
#include "core/solver/turn_action.hpp"
#include "core/yams/hand.hpp"

namespace yams::solver {

inline constexpr int kMaxRerolls = kMaxRolls - 1;

// Values closer than this are a tie, which rounding must not decide.
inline constexpr double kTolerance = 1e-4;

class TurnValues {
 public:
  // For a card that can occur and has an open box. `table` must outlive this.
  TurnValues(const Table& table, const CardState& card);

  const Rules& rules() const { return table_->rules(); }
  const CardState& card() const { return card_; }

  double beforeRolling() const { return table_->expected(card_); }

  // The value of the best action.
  double ofRoll(const Dice& dice, int rerolls) const;

  // For 1 or 2 rerolls, one of which this spends. Records of other programs may keep all five.
  double ofKeep(const Dice& kept, int rerolls) const;

  // For a box that these dice may take.
  double ofBox(const Dice& dice, Box box) const;

  double of(const Action& action, const Dice& dice, int rerolls) const;

  // Of tied actions it prefers a box to a keep, the earlier box, and the larger keep.
  Action best(const Dice& dice, int rerolls) const;

 private:
  using Nodes = std::array<float, kNodeCount>;

  // The later turns, and the bonus if this score earns it.
  double futureAfter(Box box, int score) const;
  void scoreRolls(Nodes& nodes) const;
  void scoreJokers(Nodes& nodes) const;
  double at(Node node, int rerolls) const { return baseline_ + nodes_[rerolls - 1][node]; }

  const Table* table_;
  CardState card_;
  double baseline_;  // Taken off the nodes, to keep their precision.

  // For one and two rerolls: each keep's value, and each roll's once that reroll is spent.
  std::array<Nodes, kMaxRerolls> nodes_;
};

}  // namespace yams::solver
