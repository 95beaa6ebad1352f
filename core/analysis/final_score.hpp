// The final score that a player can look forward to, and each player's chance to end highest.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/bots/distribution.hpp"

namespace yams::solver {

class FinalScore {
 public:
  // `certain` points, and those to come.
  explicit FinalScore(int certain, Distribution toCome = {});

  static FinalScore bellCurve(double mean, double variance);

  // From the least score that counts to the most.
  int width() const;

  // Of the score divided by `step`, and rounded down.
  Distribution inSteps(int step) const;

 private:
  struct Bell {
    double mean;
    double variance;
  };

  int certain_;
  Distribution toCome_;
  std::optional<Bell> bell_;  // In place of those two.
};

// By seat. They add up to 1: players who tie share the win.
using WinChances = std::vector<double>;

// For scores that do not depend on each other. A player with no score cannot win.
WinChances chancesOf(std::span<const std::optional<FinalScore>> players);

}  // namespace yams::solver
