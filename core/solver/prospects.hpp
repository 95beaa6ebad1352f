// What a column may still make of its bonus and its spread, by rough fixed models of how the dice
// will fall. The network starts from these figures, and learns how far to trust each.
#pragma once

#include <array>
#include <vector>

#include "core/solver/sheet.hpp"

namespace yams::solver {

inline constexpr int kProspectFigures = 4;

struct Prospect {
  std::array<float, kProspectFigures> figures{};  // Each of about 0 to 1.
  float points = 0;                               // A first guess of the points to come.
};

class BonusProspects {
 public:
  explicit BonusProspects(const Rules& rules);

  const Prospect& of(const CardState& card) const {
    return all_[card.open.upper().bits() * (at_ + 1) + (card.upper < at_ ? at_ - card.upper : 0)];
  }

 private:
  int at_;
  std::vector<Prospect> all_;  // By open upper boxes, then by the points that are missing.
};

// For the spreads in which what one box holds changes what another is worth.
class SpreadProspects {
 public:
  explicit SpreadProspects(const Rules& rules);

  bool matter() const { return spread_ == Spread::TimesAces || spread_ == Spread::Ordered; }
  Prospect of(const ColumnState& column) const;

 private:
  static constexpr int kSumCount = kDiceCount * kFaceCount + 1;
  using BySum = std::array<float, kSumCount>;

  Prospect ofTimesAces(const ColumnState& column) const;
  Prospect ofOrdered(const ColumnState& column) const;

  Spread spread_;
  Box plus_;
  Box moins_;

  // The chance of more than a sum in one roll, and in a turn played for a high sum; and by how much
  // that turn passes it on average. A turn played for a low sum is its mirror image.
  BySum rollAbove_{};
  BySum turnAbove_{};
  BySum turnExcess_{};
};

}  // namespace yams::solver
