#include "core/record/findings.hpp"

#include <algorithm>

namespace yams::record {
namespace {

// Sixteen cards of one column with every value wrong stay under this. A megabyte of junk would not.
constexpr std::size_t kMostErrors = 1000;

bool comesBefore(const Finding* a, const Finding* b) {
  if (verdictOf(a->code) != verdictOf(b->code)) return verdictOf(a->code) > verdictOf(b->code);
  return a->place < b->place;
}

}  // namespace

void Findings::add(Finding finding) {
  const bool repeated = has(finding.code);
  seen_ |= bitOf(finding.code);
  verdict_ = std::max(verdict_, verdictOf(finding.code));
  if (repeated && !isError(finding.code) && finding.detail != Detail::TwoValues) return;
  if (repeated && findings_.size() >= kMostErrors) {
    ++leftOut_;
  } else {
    findings_.push_back(std::move(finding));
  }
}

void Findings::attribute(std::size_t mark, std::optional<int> round, std::optional<Seat> seat) {
  for (std::size_t i = mark; i < findings_.size(); ++i) {
    if (!isError(findings_[i].code)) continue;
    findings_[i].round = round;
    findings_[i].seat = seat;
  }
}

std::vector<Finding> Findings::sorted() && {
  std::vector<Finding*> order;
  for (Finding& finding : findings_) {
    order.insert(std::upper_bound(order.begin(), order.end(), &finding, comesBefore), &finding);
  }
  std::vector<Finding> sorted;
  sorted.reserve(order.size());
  for (Finding* finding : order) sorted.push_back(std::move(*finding));
  return sorted;
}

}  // namespace yams::record
