#include "core/bots/distribution.hpp"

#include <algorithm>
#include <numeric>

namespace yams::solver {

Distribution::Distribution(std::span<const float> odds, int from) : weights_{} {
  // Rounding the running sum, and not each term, leaves no error to pile up.
  const double scale = kCertain / std::accumulate(odds.begin(), odds.end(), 0.0);
  std::vector<Weight> all(odds.size());
  double sum = 0;
  int given = 0;
  std::size_t end = 0;
  for (; given < kCertain; ++end) {
    sum += odds[end];
    // NOLINTNEXTLINE(bugprone-incorrect-roundings): never negative, and lround is a slow call.
    all[end] = static_cast<int>(sum * scale + 0.5) - given;
    given += all[end];
  }
  const auto first = std::find_if(all.begin(), all.end(), [](Weight some) { return some > 0; });
  least_ = from + static_cast<int>(first - all.begin());
  weights_.assign(first, all.begin() + end);
}

double Distribution::mean() const {
  std::int64_t sum = 0;
  for (std::int64_t i = 0; i < std::ssize(weights_); ++i) sum += i * weights_[i];
  return least_ + static_cast<double>(sum) / kCertain;
}

}  // namespace yams::solver
