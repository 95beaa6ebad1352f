// One player's card. The total is the boxes, the bonus and the joker's extras.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "core/yams/rule_set.hpp"

namespace yams {

class ScoreCard {
 public:
  explicit ScoreCard(const RuleSet& rules) : rules_(&rules), state_(rules.emptyCard()) {}

  const RuleSet& rules() const { return *rules_; }
  const CardState& state() const { return state_; }

  // Nothing while the box is open.
  std::optional<int> scoreIn(Box box) const;

  int upper() const { return state_.upper; }
  int bonus() const { return rules_->bonusFor(upper()); }
  int extra() const { return extra_; }
  int total() const { return upper() + lower_ + bonus() + extra_; }

  // What the upper boxes still need; 0 once the bonus is earned.
  int missingForBonus() const;
  bool canReachBonus() const;

  // Writes a turn's points in an open box.
  void fill(Box box, Points points);

 private:
  const RuleSet* rules_;
  CardState state_;
  std::array<int, kBoxCount> scores_{};
  int lower_ = 0;
  int extra_ = 0;
};

// A player's place at the table, from 0. Records count players from 1.
using Seat = int;

struct Standing {
  Seat seat;
  int rank;  // From 1. Equal totals share a rank.
  int total;
};

// Best first.
std::vector<Standing> ranking(std::span<const ScoreCard> cards);

// Several winners are a tie.
std::vector<Seat> winners(std::span<const ScoreCard> cards);

}  // namespace yams
