#include "core/analysis/sample.hpp"

#include <cmath>

#include "core/base/confidence.hpp"

namespace yams::solver {

void Sample::add(int value, std::int64_t times) {
  counts_[value] += times;
  size_ += times;
}

void Sample::add(const Sample& other) {
  for (const auto& [value, count] : other.counts_) add(value, count);
}

double Sample::mean() const {
  std::int64_t sum = 0;
  for (const auto& [value, count] : counts_) sum += value * count;
  return static_cast<double>(sum) / static_cast<double>(size_);
}

std::optional<double> Sample::deviation() const {
  if (size_ < 2) return std::nullopt;
  const double centre = mean();
  double squares = 0;
  for (const auto& [value, count] : counts_) {
    squares += (value - centre) * (value - centre) * static_cast<double>(count);
  }
  return std::sqrt(squares / static_cast<double>(size_ - 1));
}

std::optional<double> Sample::margin() const {
  const auto spread = deviation();
  if (!spread) return std::nullopt;
  return errorsFor95Percent(size_ - 1) * *spread / std::sqrt(static_cast<double>(size_));
}

}  // namespace yams::solver
