// The probability of each number of points.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace yams::solver {

// Many are kept at once, so a probability takes 16 bits. They add up to exactly kCertain, and a
// tail that is less likely than one part in it is counted with its neighbour.
class Distribution {
 public:
  using Weight = std::uint16_t;
  static constexpr Weight kCertain = 0xFFFF;

  // No points, for certain.
  Distribution() = default;

  // `odds[n]` is in proportion to the probability of `from + n` points, which may be negative.
  explicit Distribution(std::span<const float> odds, int from = 0);

  int least() const { return least_; }
  int most() const { return least_ + static_cast<int>(weights_.size()) - 1; }
  double mean() const;

  // From least() to most().
  std::span<const Weight> weights() const { return weights_; }

 private:
  int least_ = 0;
  std::vector<Weight> weights_{kCertain};
};

}  // namespace yams::solver
