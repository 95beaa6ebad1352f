#include "core/text/correction_text.hpp"

#include "core/text/report_text.hpp"

namespace yams::text {
namespace {

constexpr Phrase kSeedDropped =
    tr("The seed is left out, since it does not account for every roll. The dice stay as they are, "
       "and nothing now shows that they were rolled fairly.");
constexpr Phrase kScoresRecomputed =
    tr("This record is invalid, so the scores are the recomputed ones.");

}  // namespace

std::vector<std::string> changesOf(Language language, const record::Report& original,
                                   const record::Correction& correction) {
  std::vector<std::string> changes;
  if (correction.seedDropped) changes.push_back(kSeedDropped(language));
  for (const record::Finding& finding : correction.mended) {
    changes.push_back(describe(language, original, finding));
  }
  return changes;
}

std::vector<std::string> remainingErrorsOf(Language language,
                                           const record::Correction& correction) {
  std::vector<std::string> errors;
  for (const record::Finding& finding : correction.report.findings) {
    if (isError(finding.code)) errors.push_back(describe(language, correction.report, finding));
  }
  return errors;
}

std::vector<std::string> spreadsheetChangesOf(Language language, const record::Report& original) {
  if (original.verdict == record::Verdict::Valid) return {};
  return {kScoresRecomputed(language)};
}

}  // namespace yams::text
