// The exact value of every card under a rule set: the points still to come when each move gives
// the best expected score. It is found backwards from the full card, in some tens of milliseconds.
#pragma once

#include <array>
#include <vector>

#include "core/solver/isa.hpp"
#include "core/solver/lattice.hpp"
#include "core/solver/solvable.hpp"
#include "core/solver/tasks.hpp"
#include "core/solver/upper_states.hpp"

namespace yams::solver {

// A solved table never changes, so threads may share it.
class Table {
 public:
  // Solves the game, for rules that are solvable.
  explicit Table(const Rules& rules, Isa isa = bestIsa(), const TaskRunner& run = runInTurn)
      : Table(rules, kernelsFor(isa), run) {}
  Table(const Rules& rules, const Kernels& kernels, const TaskRunner& run);

  const Rules& rules() const { return rules_; }

  // The points to come, before a turn's first roll, on a card that can occur. They include the
  // joker's extras, and the bonus unless it is already earned.
  double expected(const CardState& card) const {
    return static_cast<double>(rowOf(card)[upper_.slotOf(card.open, card.upper)]) -
           rules_.bonusFor(card.upper);
  }

  // The expected score of a whole game.
  double expected() const { return expected(rules_.emptyCard()); }

  // The slots of the cards with this lower section. They count the bonus even once it is earned.
  const float* rowOf(const CardState& card) const { return &slots_[rowStarts_[rowKey(card)]]; }
  const UpperStates& upperStates() const { return upper_; }

  // What each roll, by rank, scores in a box, the joker aside.
  const std::array<float, kRollCount>& scoresIn(Box box) const { return scores_[indexOf(box)]; }

  // Those with the fewest different scores come first.
  const std::vector<Box>& lowerBoxes() const { return lowerBoxes_; }

 private:
  static constexpr int kRowKeyCount = 2 << (kMaxSolvedBoxes - kFaceCount);
  static int rowKey(const CardState& card) {
    return static_cast<int>(card.open.bits() >> kFaceCount << 1) | (card.extraArmed ? 1 : 0);
  }

  void tabulateScores();
  void solveRow(const CardState& card, const Kernels& kernels);

  Rules rules_;
  UpperStates upper_;
  std::vector<std::array<float, kRollCount>> scores_;
  std::vector<Box> lowerBoxes_;
  std::vector<int> rowStarts_;
  std::vector<float> slots_;
};

}  // namespace yams::solver
