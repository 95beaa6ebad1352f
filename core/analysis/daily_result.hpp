// How a daily game went.
#pragma once

#include <vector>

#include "core/analysis/review.hpp"
#include "core/bots/bots.hpp"

namespace yams::solver {

struct DailyResult {
  int total;
  int expert;  // The expert's total with the same seed.
  double lost;
  bool isExact;
  std::vector<Grade> turns = {};  // The worst grade of each.
};

// For a daily game that is over.
DailyResult dailyResult(const Bots& bots, const Match& match);

}  // namespace yams::solver
