// A sheet as the network sees it. The inputs are a constant, each open cell, how many cells of each
// box are open, and each column's prospects.
#pragma once

#include <array>
#include <span>

#include "core/solver/box_scores.hpp"
#include "core/solver/network.hpp"
#include "core/solver/prospects.hpp"

namespace yams::solver {

class SheetInputs {
 public:
  // A column's bonus, its spread, and whether its joker is armed.
  static constexpr int kMostFigures = 2 * kProspectFigures + 1;
  static constexpr int kMostInputs = 1 + kMaxBoxes + kMaxColumns * (kMaxBoxes + kMostFigures);

  // What is seen of a column besides its open cells.
  struct Outlook {
    std::array<float, kMostFigures> figures{};
    double points = 0;  // The part of its worth that is added outside the network.
  };

  class Terms {
   public:
    Terms() {}  // NOLINT(modernize-use-equals-default): it spares zeroing them.

    void clear() { size_ = 0; }
    void add(int input, float value) {
      terms_[size_] = {input, value};
      size_ += value != 0 ? 1 : 0;
    }
    std::span<const Term> all() const { return {terms_.data(), size_}; }

   private:
    std::array<Term, kMostInputs> terms_;
    std::size_t size_ = 0;
  };

  explicit SheetInputs(const BoxScores& boxScores);

  int count() const { return firstOf(rules_.columnCount()); }
  int inputOf(Cell cell) const { return firstOf(cell.column) + indexOf(cell.box); }

  // The points that an output of 1 stands for: about what is at stake in a cell.
  float scale() const { return scale_; }

  // A first guess of what an open cell adds to the sheet's worth.
  float guessFor(Cell cell) const;

  Outlook outlookOf(int column, const ColumnState& state) const;

  // Lists the sheet's inputs, and returns the points to add outside the network.
  double read(const Sheet& sheet, Terms& terms) const;

  // Lists how they change when a cell is filled.
  void change(Cell cell, const Outlook& before, const Outlook& after, Terms& terms) const;

 private:
  int firstOf(int column) const { return firstColumn_ + column * (boxCount_ + figureCount_); }

  Rules rules_;
  BonusProspects bonus_;
  SpreadProspects spread_;
  int boxCount_;
  int figureCount_;
  int firstColumn_;
  float perOpenCell_;  // What it adds to its box's input. 0 for one column, which needs none.
  float scale_ = 1;
  std::array<float, kMaxBoxes> playedAlone_{};  // By box, its mean score when a turn is all its own.
};

}  // namespace yams::solver
