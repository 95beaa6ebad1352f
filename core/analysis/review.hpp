// What was luck and what was skill in a game.
//
// The score that a player can expect starts at the solver's value and ends at the final total. Each
// roll moves it by some luck, and each decision lowers it by its cost, so that
//
//   total = start + luck - lost
//
// Of a turn that has only its last dice, the cell is the one decision and the rest is luck. A turn
// without dice is all luck. Where the worth of a sheet is learned, the sum still holds exactly, and
// its three terms are estimates.
#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "core/analysis/grade.hpp"
#include "core/solver/turn_plan.hpp"

namespace yams::solver {

// What a decision did to the chance to win, where that is worked out.
struct WinEffect {
  Action best;      // For winning. The one that was played, where that is as good as any.
  double chance;    // With that action, from 0 to 1.
  double cost;      // The chance that was given up.
  double gain = 0;  // Over the best action for points, where points were given up to get it.

  // Whether the game was neither won nor lost already.
  bool isOpen() const;
};

struct Decision {
  Position position;
  Action played;
  Action best;  // `played` itself, where that is as good as any.
  double cost = 0;
  double error = 0;  // By how much the cost may be off. It is 0 for an exact one.
  std::optional<WinEffect> win = std::nullopt;  // See core/analysis/winning.hpp.

  bool isExact() const { return error == 0; }
  Grade grade() const { return gradeBeyond(error, cost); }

  // It gave up points, and so gained chance to win. Whatever its grade, it is no mistake.
  bool isPlayToWin() const { return win && win->gain > 0; }

  // Whether what it gave up is told by the chance to win, and not by points.
  bool goesByWinning() const { return win && win->isOpen(); }

  // It gave up enough of the chance to win to be worth a word.
  bool costsChance() const;

  // What a coach would have played: for winning where that differs, and else for points.
  const Action& advised() const;

  // Whether a coach would let it pass.
  bool isSound() const;
};

// For an action that the position allows. `plan` is for the position's sheet, with no goal.
//
// Real dice do not say how they were rolled, so the action is weighed only against those that were
// open to any dice that it was open to.
Decision judge(const TurnPlan& plan, const Position& position, const Action& played);

struct TurnReview {
  Seat seat = 0;
  int round = 0;
  Box box{};
  bool lastDiceOnly = false;
  double luck = 0;
  double lost = 0;
  std::vector<Decision> decisions = {};  // One after each roll, and one for a call.

  // A turn without dice is not.
  bool isGraded() const { return !decisions.empty(); }
  Grade worstGrade() const;
};

struct PlayerReview {
  int scored = 0;
  double total = 0;  // `scored`, and the points to expect from any boxes still to be played.
  double luck = 0;
  double lost = 0;
  double start = 0;       // The review's, less the points to expect from boxes never played.
  bool cutShort = false;  // Whether there are such boxes.
  bool left = false;
};

struct Review {
  Rules rules;
  bool finished;
  double start;
  double error = 0;                        // That of each cost.
  std::vector<PlayerReview> players = {};  // By seat.
  std::vector<TurnReview> turns = {};      // As in the game.

  bool isExact() const { return error == 0; }

  // In any turn, or for any player.
  bool hasLastDiceOnly() const;
  bool hasTurnWithoutDice() const;
  bool isCutShort() const;
};

// The choices of a turn that has dice, in order, each with the action that was taken.
std::vector<std::pair<Position, Action>> choicesOf(const Rules& rules, const Sheet& sheet,
                                                   const Turn& turn);

// Of the turns that are over, by points alone.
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

// The three decisions that cost most, or as many as surely cost anything, costliest first. They go
// by the chance to win where that is known and the game is open, and else by points. No play to win
// is among them.
std::vector<DecisionRef> costliest(const Review& review);
std::vector<DecisionRef> costliestOf(const Review& review, std::optional<Seat> only);

// How many of a player's decisions got each of kGrades.
std::array<int, kGrades.size()> gradeCounts(const Review& review, Seat seat);

// The same as players are shown it, with the plays to win apart.
struct MarkCounts {
  std::array<int, kGrades.size()> grades{};
  int playsToWin = 0;
};
MarkCounts markCounts(const Review& review, Seat seat);

}  // namespace yams::solver
