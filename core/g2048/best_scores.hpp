// The best score is kept between games, for each size.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>

#include "core/g2048/board.hpp"

namespace yams::g2048 {

class BestScores {
 public:
  Points of(Size size) const { return bySide_[indexOf(size)]; }

  // Keeps `score` if it is the best so far.
  void record(Size size, Points score) { bySide_[indexOf(size)] = std::max(of(size), score); }

  friend bool operator==(const BestScores&, const BestScores&) = default;

 private:
  static std::size_t indexOf(Size size) { return static_cast<std::size_t>(size.side()); }

  std::array<Points, Size::kMax + 1> bySide_{};
};

}  // namespace yams::g2048
