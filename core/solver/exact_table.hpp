// The exact value of every card under a rule set: the points still to come when each move gives
// the best expected score. It is found backwards from the full card, in some tens of milliseconds
// for seven lower boxes. Time and memory double with each box more.
//
// A card is valued in its column's points, before the multiplier. There `plus` counts as soon
// as it is written and `moins` is taken off at once, so that no state has to remember either.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/rules/rules.hpp"
#include "core/solver/isa.hpp"
#include "core/solver/lattice.hpp"
#include "core/solver/tasks.hpp"
#include "core/solver/upper_states.hpp"

namespace yams::solver {

// One free column, in which no box's worth depends on what another one holds.
bool hasExactTable(const Rules& rules);

class Windows;

// A solved table never changes, so threads may share it.
class Table {
 public:
  // Solves the game, for rules that have an exact table.
  explicit Table(const Rules& rules, Isa isa = bestIsa(), const TaskRunner& run = runInTurn)
      : Table(rules, kernelsFor(isa), run) {}

  // With `sweetener`, it is the game in which the bonus pays that much more.
  Table(const Rules& rules, const Kernels& kernels, const TaskRunner& run, float sweetener = 0);

  // How many tasks solving gives to `run`, in all.
  static int rowCount(const Rules& rules);

  const Rules& rules() const { return rules_; }
  std::size_t bytes() const { return slots_.size() * sizeof(float); }

  // The column's points to come, before a turn's first roll, on a card that can occur. They include
  // the joker's extras, and what the bonus has yet to pay.
  double expected(const CardState& card) const {
    return static_cast<double>(rowOf(card)[upper_.slotOf(card.open, card.upper)]) -
           rules_.bonusFor(card.upper);
  }

  // The column's expected score in a whole game.
  double expected() const { return expected(rules_.emptyCard()); }

  // -1 for a box whose score is taken off.
  int signOf(Box box) const { return box == rules_.moinsBox() ? -1 : 1; }

  // The column's values that are closer than this are a tie, which rounding must not decide.
  double tolerance() const { return tolerance_; }

  // One subtotal for all those that have the same points to come as this card's.
  int representative(const CardState& card) const {
    return upper_.representative(card.open, card.upper);
  }

  // The slots of the cards with this lower section. They count the bonus even once it is earned.
  const float* rowOf(const CardState& card) const { return &slots_[rowStarts_[rowKey(card)]]; }
  const UpperStates& upperStates() const { return upper_; }

  // What each roll, by rank, writes in a box, the joker aside.
  const std::array<float, kRollCount>& scoresIn(Box box) const { return scores_[indexOf(box)]; }

  // The ranks of the rolls, from the one that writes most in a lower box.
  const std::array<std::uint8_t, kRollCount>& rollsByScore(Box box) const {
    return rollsByScore_[indexOf(box)];
  }

  // Those with the fewest different scores come first.
  const std::vector<Box>& lowerBoxes() const { return lowerBoxes_; }

 private:
  static int rowKey(const CardState& card) {
    return static_cast<int>(card.open.bits() >> kFaceCount << 1) | (card.extraArmed ? 1 : 0);
  }

  void tabulateScores();
  void solveRow(const CardState& card, const Kernels& kernels, const Windows& windows);

  Rules rules_;
  UpperStates upper_;
  std::vector<std::array<float, kRollCount>> scores_;
  std::vector<std::array<std::uint8_t, kRollCount>> rollsByScore_;
  std::vector<Box> lowerBoxes_;
  std::vector<int> rowStarts_;
  std::vector<float> slots_;
  float sweetener_;
  double tolerance_ = 0;
};

}  // namespace yams::solver
