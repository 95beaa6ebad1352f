// Release 1.0's solver, bots and review. They do what the live ones of core/solver, core/bots and
// core/analysis do, where each is explained.
#pragma once

#include <any>
#include <array>
#include <optional>
#include <variant>
#include <vector>

#include "core/analysis/grade.hpp"
#include "core/base/result.hpp"
#include "core/released/game.hpp"
#include "core/solver/impossible.hpp"
#include "core/solver/isa.hpp"
#include "core/solver/lattice.hpp"
#include "core/solver/tasks.hpp"

namespace yams::released::solver {

using yams::solver::Grade;
using yams::solver::Impossible;
using yams::solver::Isa;
using yams::solver::Kernels;
using yams::solver::TaskRunner;

inline constexpr int kMaxRerolls = kMaxRolls - 1;
inline constexpr double kTolerance = 1e-4;

struct SolverBridge;

// Keep these dice, none to four of them, and roll the others.
struct Keep {
  Dice dice;

  bool operator==(const Keep&) const = default;
};

// Fill this box, which ends the turn.
struct Score {
  Box box;

  bool operator==(const Score&) const = default;
};

using Action = std::variant<Keep, Score>;

struct Position {
  CardState card;
  Dice dice;
  int rerolls = 0;  // How many are left.

  bool operator==(const Position&) const = default;
};

std::optional<Impossible> whyImpossible(const RuleSet& rules, const Position& position);

// The choice before the player whose turn it is, unless the game is over or has no dice yet.
Result<Position, Refusal> positionOf(const Game& game);

// Where a card is in its row of the table.
class UpperStates {
 public:
  int slotCount() const;
  int slotOf(BoxSet open, int subtotal) const;

 private:
  friend SolverBridge;
  friend class Table;

  std::any live_;  // The table.
};

// The exact value of every card. A solved table never changes, so threads may share it.
class Table {
 public:
  // Solves the game. `rules` must outlive the table.
  explicit Table(const RuleSet& rules, Isa isa = yams::solver::bestIsa(),
                 const TaskRunner& run = yams::solver::runInTurn)
      : Table(rules, yams::solver::kernelsFor(isa), run) {}
  Table(const RuleSet& rules, const Kernels& kernels, const TaskRunner& run);

  const RuleSet& rules() const { return *rules_; }

  // The points to come, before a turn's first roll, on a card that can occur.
  double expected(const CardState& card) const;
  double expected() const { return expected(rules_->emptyCard()); }

  const float* rowOf(const CardState& card) const;
  const UpperStates& upperStates() const { return upper_; }
  const std::array<float, yams::solver::kRollCount>& scoresIn(Box box) const;
  const std::vector<Box>& lowerBoxes() const { return lowerBoxes_; }

 private:
  const RuleSet* rules_;
  UpperStates upper_;
  std::vector<Box> lowerBoxes_;
};

// The value of every moment of one turn.
class TurnValues {
 public:
  // For a card that can occur and has an open box. `table` must outlive this.
  TurnValues(const Table& table, const CardState& card);

  const RuleSet& rules() const { return *rules_; }
  const CardState& card() const { return card_; }

  double beforeRolling() const;
  double ofRoll(const Dice& dice, int rerolls) const;
  double ofKeep(const Dice& kept, int rerolls) const;
  double ofBox(const Dice& dice, Box box) const;
  double of(const Action& action, const Dice& dice, int rerolls) const;
  Action best(const Dice& dice, int rerolls) const;

 private:
  friend SolverBridge;

  const RuleSet* rules_;
  CardState card_;
  std::any live_;
};

struct Option {
  Action action;
  double expected;  // The points to come.
  double cost;      // What it gives up against the best action; exactly 0 for a tie.
};

// Best first.
std::vector<Option> advise(const TurnValues& turn, const Dice& dice, int rerolls);
std::vector<Option> advise(const Table& table, const Position& position);

// Every level of bot, for one rule set. Threads may share it.
class Bots {
 public:
  // `table` must outlive this.
  explicit Bots(const Table& table);

  const RuleSet& rules() const { return *rules_; }

  // The move of the player whose turn it is. There must be dice on the table.
  Action choose(BotLevel level, const Game& game) const;

  // Makes those moves until a box is filled.
  void playTurn(BotLevel level, Match& match) const;

 private:
  friend SolverBridge;

  const RuleSet* rules_;
  std::any live_;
};

[[nodiscard]] std::optional<Refusal> play(Match& match, const Action& action);

struct Decision {
  Position position;
  Action played;
  Action best;  // `played` itself, where that is as good as any.
  double cost = 0;
};

Decision judge(const TurnValues& values, const Position& position, const Action& played);

struct TurnReview {
  Seat seat = 0;
  int round = 0;
  Box box = Box::Chance;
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

// total = start + luck - lost
struct Review {
  const RuleSet* rules;
  bool finished;
  double start;
  std::vector<PlayerReview> players = {};  // By seat.
  std::vector<TurnReview> turns = {};      // In playing order.

  bool hasLastDiceOnly() const;  // In any turn.
};

// Of the turns that are over.
Review review(const Table& table, const Game& game);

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
std::array<int, yams::solver::kGrades.size()> gradeCounts(const Review& review, Seat seat);

}  // namespace yams::released::solver
