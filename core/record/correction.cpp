#include "core/record/correction.hpp"

#include <algorithm>

#include "core/record/writer.hpp"

namespace yams::record {

Correction correct(const Report& report) {
  Correction correction;
  correction.text = writeCorrected(report);
  correction.report = check(correction.text);
  correction.seedDropped = report.record->setup.seed && !keepsSeed(report);

  const std::vector<Finding>& left = correction.report.findings;
  for (const Finding& finding : report.findings) {
    // A seed that could not be read is not in the set-up either.
    if (finding.code == Code::SeedMismatch) correction.seedDropped = true;
    // A round that is missing whole is written empty, and then lacks each player's turn.
    const auto isStillThere = [&](const Finding& other) {
      return other.code == finding.code && other.round == finding.round &&
             (other.seat == finding.seat || (finding.round && !finding.seat));
    };
    if (std::none_of(left.begin(), left.end(), isStillThere)) correction.mended.push_back(finding);
  }
  return correction;
}

}  // namespace yams::record
