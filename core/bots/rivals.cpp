#include "core/bots/rivals.hpp"

#include <algorithm>
#include <utility>

namespace yams::solver {

double Rivals::noneAbove(int score) const {
  if (score < least_) return 0;
  return score >= least_ + static_cast<int>(noneAbove_.size()) ? 1 : noneAbove_[score - least_];
}

void Rivals::add(int total, const Distribution& toCome) {
  const int least = std::max(least_, total + toCome.least());
  const int end = std::max(least_ + static_cast<int>(noneAbove_.size()), total + toCome.most() + 1);
  std::vector<double> chances(end - least);
  for (int score = least; score < end; ++score) chances[score - least] = noneAbove(score);
  int atMost = 0;
  int score = total + toCome.least();
  for (const Distribution::Weight weight : toCome.weights()) {
    atMost += weight;
    if (score >= least) chances[score - least] *= 1.0 * atMost / Distribution::kCertain;
    ++score;
  }
  least_ = least;
  noneAbove_ = std::move(chances);
}

double Rivals::chanceOf(int total, const Distribution& toCome) const {
  double sum = 0;
  int score = total + toCome.least();
  double allBelow = noneAbove(score - 1);
  for (const Distribution::Weight weight : toCome.weights()) {
    const double levelOrBelow = noneAbove(score++);
    sum += weight * (allBelow + levelOrBelow);
    allBelow = levelOrBelow;
  }
  return sum / (2 * Distribution::kCertain);
}

}  // namespace yams::solver
