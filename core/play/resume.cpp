#include "core/play/resume.hpp"

#include "core/play/seating.hpp"

namespace yams::play {

Result<Match, ResumeError> resume(const record::Report& report) {
  if (report.verdict != record::Verdict::Valid) return ResumeError::NotValid;
  Match match = record::replay(report);
  if (match.isAtTable() && !match.game().finished()) return ResumeError::AtATable;
  const auto error = match.game().finished() ? std::nullopt : whyUnplayable(match.setup());
  if (error) return ResumeError::BotWithRealDice;
  return match;
}

}  // namespace yams::play
