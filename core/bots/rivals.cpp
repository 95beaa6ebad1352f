#include "core/bots/rivals.hpp"

#include <algorithm>

namespace yams::solver {

void Rivals::add(int total, const Distribution& toCome) {
  const int least = total + toCome.least();
  noneAbove_.resize(std::max<std::size_t>(noneAbove_.size(), total + toCome.most() + 1), 1.0);
  std::fill_n(noneAbove_.begin(), least, 0.0);
  int atMost = 0;
  double* chance = &noneAbove_[least];
  for (const Distribution::Weight weight : toCome.weights()) {
    atMost += weight;
    *chance++ *= static_cast<double>(atMost) / Distribution::kCertain;
  }
}

double Rivals::chanceOf(int total, const Distribution& toCome) const {
  const auto noneAbove = [&](int score) {
    if (score >= std::ssize(noneAbove_)) return 1.0;
    return score < 0 ? 0.0 : noneAbove_[score];
  };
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
