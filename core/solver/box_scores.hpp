// What each roll scores in each box of a rule set, the joker and an ordered spread aside.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/rules/rules.hpp"
#include "core/solver/lattice.hpp"

namespace yams::solver {

class BoxScores {
 public:
  struct OfBox {
    std::vector<int> scores;                        // The different ones, in ascending order.
    std::array<std::uint8_t, kRollCount> ofRoll{};  // By the roll's rank, an index in `scores`.
    std::array<float, kRollCount> points{};         // By the roll's rank.

    // Of an upper box: by how many dice show its face, an index in `scores`.
    std::array<std::uint8_t, kDiceCount + 1> ofCount{};
  };

  explicit BoxScores(Rules rules);

  const Rules& rules() const { return rules_; }
  const OfBox& of(Box box) const { return boxes_[indexOf(box)]; }
  int rankOf(Node roll) const { return ranks_[roll]; }

 private:
  Rules rules_;
  std::vector<OfBox> boxes_;
  std::array<std::uint8_t, kNodeCount> ranks_{};
};

}  // namespace yams::solver
