// Collects findings while a record is read and verified.
#pragma once

#include <cstdint>
#include <vector>

#include "core/record/diagnosis.hpp"

namespace yams::record {

class Findings {
 public:
  // Keeps only the first warning of each kind, and a bounded number of errors and ambiguities.
  void add(Finding finding);

  // Lets a caller skip building a warning that would be dropped.
  bool has(Code code) const { return (seen_ & bitOf(code)) != 0; }

  Verdict verdict() const { return verdict_; }
  int leftOut() const { return leftOut_; }

  // Ties the errors added since `mark()` to a round and a player, for code that knows neither.
  std::size_t mark() const { return findings_.size(); }
  void attribute(std::size_t mark, std::optional<int> round, std::optional<Seat> seat);

  // The worst first, then in the file's order.
  std::vector<Finding> sorted() &&;

 private:
  static constexpr std::uint64_t bitOf(Code code) {
    return std::uint64_t{1} << static_cast<int>(code);
  }

  std::vector<Finding> findings_;
  std::uint64_t seen_ = 0;
  Verdict verdict_ = Verdict::Valid;
  int leftOut_ = 0;
};

}  // namespace yams::record
