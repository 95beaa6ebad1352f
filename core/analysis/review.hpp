// What was luck and what was skill in a game.
//
// The score that a player can expect starts at the solver's value and ends at the final total. Each
// roll moves it by some luck, and each decision lowers it by its cost, so that
//
//   total = start + luck - lost
//
// Of a turn that has only its last dice, the box is the one decision and the rest is luck.
#pragma once

#include <optional>
#include <vector>

#include "core/analysis/grade.hpp"
#include "core/solver/turn_plan.hpp"

namespace yams::solver {

struct Decision {
  Position position;
  Action played;
  Action best;  // `played` itself, where that is as good as any.
  double cost = 0;
};

// For an action that the position allows. `values` are those of the position's card.
Decision judge(const TurnPlan& values, const Position& position, const Action& played);

struct TurnReview {
  Seat seat = 0;
  int round = 0;
  Box box{};
  bool lastDiceOnly = false;
  double luck = 0;
  double lost = 0;
  std::vector<Decision> decisions = {};  // One after each roll.

  Grade worstGrade() const;
};

struct PlayerReview {
  int scored = 0;
  double total = 0;  // `scored`, and the points to expect from any open boxes.
  double luck = 0;
  double lost = 0;
};

struct Review {
  Rules rules;
  bool finished;
  double start;
  std::vector<PlayerReview> players = {};  // By seat.
  std::vector<TurnReview> turns = {};      // In playing order.

  bool hasLastDiceOnly() const;  // In any turn.
};

// Of the turns that are over.
Review review(const Worth& worth, const Game& game);

// A decision of a review, which it must not outlive.
struct DecisionRef {
  const TurnReview* turn;
  int index;

  const Decision& operator*() const { return turn->decisions[index]; }
  const Decision* operator->() const { return &**this; }
};

// In playing order.
std::vector<DecisionRef> decisionsOf(const Review& review, Seat seat);

// The three decisions that cost most, or as many as cost anything. Costliest first.
std::vector<DecisionRef> costliest(const Review& review);

// How many of a player's decisions got each of kGrades.
std::array<int, kGrades.size()> gradeCounts(const Review& review, Seat seat);

}  // namespace yams::solver
