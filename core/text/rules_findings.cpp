#include "core/text/rules_findings.hpp"

#include "core/base/unicode.hpp"
#include "core/text/finding_wordings.hpp"

namespace yams::text {
namespace {

constexpr Phrase kPlaceInRules = tr("Line {0}, column {1}");
constexpr std::size_t kLongestPointer = 60;

std::string placeInRulesOf(Language language, const record::Finding& finding) {
  std::string pointer = shortened(finding.path, kLongestPointer);
  const bool ofWholeFile =
      finding.detail == record::Detail::Empty || finding.detail == record::Detail::Binary;
  if (!finding.position || ofWholeFile) return pointer;
  std::string place = kPlaceInRules(language, finding.position->line, finding.position->column);
  if (!pointer.empty()) place += " (" + pointer + ')';
  return place;
}

}  // namespace

std::string reasonOf(Language language, const record::Finding& finding) {
  return wordingOf(finding.code, finding.detail)(language, finding.claimed, finding.right,
                                                 finding.subject);
}

std::string placedReasonOf(Language language, const record::Finding& finding) {
  const std::string place = placeInRulesOf(language, finding);
  const std::string reason = reasonOf(language, finding);
  return place.empty() ? reason : kLabelled(language, place, reason);
}

}  // namespace yams::text
