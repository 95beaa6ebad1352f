// A mean, and the half-width of its 95% interval.
#pragma once

#include <cmath>

namespace yams::test {

class Mean {
 public:
  void add(double value) {
    ++count_;
    sum_ += value;
    squares_ += value * value;
  }

  double value() const { return sum_ / count_; }
  double margin() const {
    return 1.96 * std::sqrt((squares_ / count_ - value() * value()) / (count_ - 1));
  }

 private:
  int count_ = 0;
  double sum_ = 0;
  double squares_ = 0;
};

}  // namespace yams::test
