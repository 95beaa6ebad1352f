// The ways in which a turn can end on a sheet, and which of them each roll allows.
//
// This lays out for all rolls at once what core/game/cell_rules.hpp says of one. A test holds the
// two together.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/solver/box_scores.hpp"
#include "core/solver/passes.hpp"
#include "core/solver/sheet.hpp"

namespace yams::solver {

// How the dice on the table came, which decides the columns that admit them.
enum class Throw : std::uint8_t {
  First,
  AllFive,  // A later roll that kept nothing.
  Part,
};

// Which rolls share an ending.
enum class Grain : std::uint8_t {
  Scores,   // Those that score alike in a cell.
  Futures,  // Also all those of a cell whose score bears on nothing but the total.
};

class Endings {
 public:
  static constexpr int kNone = -1;

  // A cell that the turn may fill.
  struct Offer {
    Cell cell;
    ColumnDice dice;
    int first;  // Its endings follow this one, in the order of BoxScores::OfBox::scores.

    // Unless it is 0, the cell has one ending, for a score of 0, and each point is worth this much.
    int slope;
    int strike;  // The ending that strikes it, or kNone where no roll allows that.
  };

  // What a roll makes of an offer.
  struct Outcome {
    int ending;
    int more;  // The points that its slope adds.
  };

  // For a sheet with an open cell. `boxScores` must outlive this.
  Endings(const BoxScores& boxScores, const Sheet& sheet, Grain grain = Grain::Scores);

  const Sheet& sheet() const { return sheet_; }
  Grain grain() const { return grain_; }

  int size() const { return static_cast<int>(all_.size()); }
  const Ending& operator[](int index) const { return all_[index]; }
  std::span<const Ending> all() const { return all_; }
  Sheet after(const Ending& ending) const { return sheet_.after(ending); }

  // Column by column.
  std::span<const Offer> offers() const { return offers_; }
  bool offers(ColumnDice dice) const { return (kinds_ & bitOf(dice)) != 0; }

  // Whether some offer depends on how the dice came.
  bool mindsThrow() const { return kinds_ > bitOf(ColumnDice::Any); }

  Outcome outcomeOf(const Offer& offer, int rank) const {
    const BoxScores::OfBox& scored = boxScores_->of(offer.cell.box);
    const int index = scored.ofRoll[rank];
    if (offer.slope == 0) return {offer.first + index, 0};
    return {offer.first, offer.slope * scored.scores[index]};
  }

  // Visits each outcome that a roll allows in a turn with no call.
  void forEachOutcome(Node roll, Throw thrown, auto visit) const {
    for (const Joker& joker : jokers_) {
      if (joker.roll != roll) continue;
      for (int ending = joker.begin; ending < joker.end; ++ending) visit(Outcome{ending, 0});
      return;
    }
    const int rank = boxScores_->rankOf(roll);
    for (const Offer& offer : offers_) {
      if (admits(offer.dice, thrown)) {
        visit(outcomeOf(offer, rank));
      } else if (mayStrike(offer.dice, thrown)) {
        visit(Outcome{offer.strike, 0});
      }
    }
  }

  // From the worth of each ending, gives each roll's node the best of those outcomes.
  template <class Vector>
  void choose(const Vector* worths, Vector* nodes, Throw thrown = Throw::Part) const {
    Vector struck = Vector{} + kClosed;
    for (const Offer& offer : offers_) {
      if (mayStrike(offer.dice, thrown)) struck = larger(worths[offer.strike], struck);
    }
    Vector upper[kUpperMoveCount];
    Vector lower[kRollCount];
    for (Vector& worth : upper) worth = struck;
    for (Vector& worth : lower) worth = struck;
    for (const Offer& offer : offers_) {
      if (admits(offer.dice, thrown)) raise(offer, worths + offer.first, upper, lower);
    }
    chooseBoxes(nodes, upper, [&](std::size_t rank) { return lower[rank]; });

    for (const Joker& joker : jokers_) {
      Vector& worth = nodes[joker.roll] = worths[joker.begin];
      for (int i = joker.begin; i < joker.end; ++i) worth = larger(worths[i], worth);
    }
  }

 private:
  // A roll that has endings of its own.
  struct Joker {
    Node roll;
    int begin;
    int end;
  };

  static constexpr unsigned bitOf(ColumnDice dice) { return 1U << static_cast<int>(dice); }

  // As core/game/cell_rules.cpp, for all the rolls of a kind at once. Calls are planned apart.
  static bool admits(ColumnDice dice, Throw thrown) {
    switch (dice) {
      case ColumnDice::Any: return true;
      case ColumnDice::Dry: return thrown != Throw::Part;
      case ColumnDice::FirstRoll:
      case ColumnDice::Called: break;
    }
    return thrown == Throw::First;
  }

  bool mayStrike(ColumnDice dice, Throw thrown) const {
    if (admits(dice, thrown)) return false;
    const bool takenElsewhere =
        offers(ColumnDice::Any) || (thrown == Throw::AllFive && offers(ColumnDice::Dry));
    return dice == ColumnDice::FirstRoll || !takenElsewhere;
  }

  // Raises the best worth of each upper move, or of each roll in a lower box, to the offer's.
  template <class Vector>
  void raise(const Offer& offer, const Vector* worths, Vector* upper, Vector* lower) const {
    const BoxScores::OfBox& scored = boxScores_->of(offer.cell.box);
    if (isUpper(offer.cell.box)) {
      Vector* best = upper + upperMove(faceOf(offer.cell.box), 0);
      for (const int index : scored.ofCount) {
        *best = larger(worths[index], *best);
        ++best;
      }
    } else if (offer.slope != 0) {
      const Vector ofZero = *worths;
      const auto slope = static_cast<float>(offer.slope);
      for (int rank = 0; rank < kRollCount; ++rank) {
        lower[rank] = larger(ofZero + slope * scored.points[rank], lower[rank]);
      }
    } else {
      for (int rank = 0; rank < kRollCount; ++rank) {
        lower[rank] = larger(worths[scored.ofRoll[rank]], lower[rank]);
      }
    }
  }

  void addOffer(Cell cell);
  void addJokers();

  const BoxScores* boxScores_;
  Sheet sheet_;
  Grain grain_;
  unsigned kinds_ = 0;  // The dice that the columns with an open cell take.
  std::vector<Offer> offers_;
  std::vector<Ending> all_;
  std::vector<Joker> jokers_;
};

}  // namespace yams::solver
