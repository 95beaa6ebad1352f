// The best play of one turn, under any rules, and the value of each of its moments. For one column
// it takes about a microsecond to build.
//
// A value is the points to come under best play, this turn's included, unless the plan was given
// another goal. Every position is one of the plan's own sheet.
#pragma once

#include <array>
#include <functional>
#include <vector>

#include "core/solver/endings.hpp"
#include "core/solver/turn_action.hpp"
#include "core/solver/turn_position.hpp"
#include "core/solver/worth.hpp"

namespace yams::solver {

// Values closer than this are a tie, which rounding must not decide.
inline constexpr double kTolerance = 1e-4;

// What an ending is worth to a player, on the scale of points. `expected` is its gain and the
// points to come after it.
using Goal = std::function<double(const Ending& ending, double expected)>;

// The goal of a plan with none, for a plan that must tell every score apart.
inline double forPoints(const Ending&, double expected) { return expected; }

struct Option {
  Action action;
  double expected;  // The points to come.
  double cost = 0;  // What it gives up against the best action; exactly 0 for a tie.
};

class TurnPlan {
 public:
  // For a sheet that can occur and has an open cell. `worth` must outlive this.
  TurnPlan(const Worth& worth, const Sheet& sheet);
  TurnPlan(const Worth& worth, const Sheet& sheet, const Goal& goal);

  const Rules& rules() const { return worth_->rules(); }
  const Worth& worth() const { return *worth_; }
  const Sheet& sheet() const { return endings_.sheet(); }
  const Endings& endings() const { return endings_; }

  // kTolerance, or more where the values are too large for floats to hold it.
  double tolerance() const { return tolerance_; }

  // What the sheet is worth.
  double beforeRolling() const { return beforeRolling_; }

  // The mean value of the first roll. Where the worth is learned, it differs a little from that.
  double mean() const;

  // The value of the best action.
  double ofRoll(const Position& position) const;

  // For an action that the position allows. Records of other programs may keep all five dice. With
  // no goal, any open cell may be scored or struck, for exactly its gain and the worth that is
  // left.
  double of(const Action& action, const Position& position) const;

  // Every action that the position allows, with no cost yet: cells, keeps from the largest, then
  // calls. Of the strikes that real dice allow, only those of a column that can refuse dice.
  std::vector<Option> options(const Position& position) const;
  std::vector<Action> actions(const Position& position) const;

  // The first of those that tie for the best.
  Action best(const Position& position) const;

  // For a plan with a goal: the probability of each ending, from before the first roll.
  std::vector<double> chances() const;

  // The same once these dice are kept, in a position with a reroll left.
  std::vector<double> chancesAfter(const Keep& keep, const Position& position) const;

 private:
  class Flow;

  // By node, a value less the baseline.
  using Nodes = std::array<float, kNodeCount>;

  // Calls are planned a few at once, one in each lane.
  using CallLanes = Lanes<4>;
  static constexpr int kCallsAtOnce = kLaneCount<CallLanes>;
  struct CallGroup {
    CallGroup() {}  // NOLINT(modernize-use-equals-default): it spares zeroing the nodes.
    CallLanes nodes[kMaxRerolls][kNodeCount];
  };

  // Stands for the index of a call in a turn that has none.
  static constexpr int kNoCall = -1;

  void plan();
  void planRerolls();
  void planCalls();

  // Each roll's best outcome.
  void stop(Throw thrown, Nodes& nodes) const;

  // Each first roll's best outcome, and each keep's best value with or without a call.
  Nodes firstChoices() const;

  int callIn(const Position& position) const;
  const Endings::Offer& offerOf(int call) const { return endings_.offers()[calls_[call]]; }
  float keepOf(int call, int rerolls, Node node) const {
    if (call == kNoCall) return nodes_[rerolls - 1][node];
    return callGroups_[call / kCallsAtOnce].nodes[rerolls - 1][node][call % kCallsAtOnce];
  }
  double ofOutcome(Endings::Outcome outcome) const {
    return worths_[outcome.ending] + outcome.more;
  }
  double ofCall(int call, Node roll) const;
  double ofEnding(const Ending& ending) const;
  void forEachAction(const Position& position, auto visit) const;

  const Worth* worth_;
  Endings endings_;
  std::vector<double> worths_;  // By ending.
  double beforeRolling_;
  double baseline_ = 0;  // Taken off the nodes, to keep their precision.
  double tolerance_ = kTolerance;
  std::vector<float> relative_;  // The worths, less the baseline.

  // For one and two rerolls: each keep's value, and each roll's once that reroll is spent.
  std::array<Nodes, kMaxRerolls> nodes_;

  std::vector<int> calls_;  // The offers that may be called.
  std::vector<CallGroup> callGroups_;
};

}  // namespace yams::solver
