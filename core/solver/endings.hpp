// The ways in which a turn can end on a card, and which of them each final roll allows.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/solver/exact_table.hpp"
#include "core/solver/lanes.hpp"

namespace yams::solver {

struct Ending {
  Box box;
  int gain;        // What it adds to the total: the box, the joker's extra and a bonus just earned.
  CardState card;  // The card after it.
};

// The different scores of each box of a rule set, so that rolls which score alike share an ending.
class BoxScores {
 public:
  struct OfBox {
    std::vector<int> scores;
    std::array<std::uint8_t, kRollCount> ofRoll{};  // By the roll's rank, an index in `scores`.
  };

  explicit BoxScores(const Table& table);

  const Rules& rules() const { return *rules_; }
  const OfBox& of(Box box) const { return boxes_[indexOf(box)]; }

 private:
  const Rules* rules_;
  std::array<OfBox, kMaxSolvedBoxes> boxes_;
};

class Endings {
 public:
  // For a card with an open box. `boxScores` must outlive this.
  Endings(const BoxScores& boxScores, const CardState& card);

  int size() const { return static_cast<int>(all_.size()); }
  const Ending& operator[](int index) const { return all_[index]; }

  // From the worth of each ending, gives each roll's node the best that the roll allows.
  template <class Vector>
  void choose(const Vector* worths, Vector* nodes) const {
    Vector best[kRollCount];
    for (Vector& worth : best) worth = Vector{} + kClosed;
    const Vector* ofBox = worths;
    for (const Box box : card_.open) {
      const BoxScores::OfBox& scored = boxScores_->of(box);
      for (int rank = 0; rank < kRollCount; ++rank) {
        best[rank] = larger(ofBox[scored.ofRoll[rank]], best[rank]);
      }
      ofBox += scored.scores.size();
    }
    const Vector* next = best;
    for (const Node roll : lattice().rolls()) nodes[roll] = *next++;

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

  void add(Box box, Points points);

  const BoxScores* boxScores_;
  CardState card_;
  std::vector<Ending> all_;  // Each open box's scores in turn, then the jokers' endings.
  std::vector<Joker> jokers_;
};

}  // namespace yams::solver
