// Whole numbers drawn at random.
#pragma once

#include <cstdint>
#include <map>
#include <optional>

namespace yams::solver {

// It counts each value, so the order in which they come cannot change a figure by rounding.
class Sample {
 public:
  void add(int value, std::int64_t times = 1);
  void add(const Sample& other);

  std::int64_t size() const { return size_; }
  const std::map<int, std::int64_t>& counts() const { return counts_; }

  // For a sample that is not empty.
  double mean() const;

  // These take two values or more. The margin is half of the mean's 95% confidence interval.
  std::optional<double> deviation() const;
  std::optional<double> margin() const;

  bool operator==(const Sample&) const = default;

 private:
  std::map<int, std::int64_t> counts_;
  std::int64_t size_ = 0;
};

}  // namespace yams::solver
