#include "core/released/text.hpp"

#include "core/released/bridge.hpp"
#include "core/released/record_bridge.hpp"
#include "core/text/game_text.hpp"
#include "core/text/report_text.hpp"

namespace yams::released::text {

namespace live = yams::text;

std::string nameOf(const RuleSet& rules) { return live::nameOf(toLive(rules)); }

std::string summaryOf(Language language, const RuleSet& rules) {
  return live::summaryOf(language, toLive(rules));
}

std::string labelOf(Language language, const RuleSet& rules, Box box) {
  if (box == Box::FiveOfAKind) return nameOf(rules);
  return live::labelOfId(language, idOf(box));
}

std::string_view labelOf(Language language, BotLevel level) {
  return live::labelOf(language, level);
}

std::string_view labelOf(Language language, record::Verdict verdict) {
  return live::labelOf(language, verdict);
}

std::vector<std::string> displayNames(Language language, std::span<const Player> players) {
  return live::displayNames(language, players);
}

std::string listOf(Language language, std::span<const std::string> items) {
  return live::listOf(language, items);
}

std::string outcome(Language language, std::span<const Player> players,
                    std::span<const ScoreCard> cards) {
  return live::outcome(language, players, toLive(cards));
}

std::string_view describe(Language language, Refusal refusal) {
  return live::describe(language, refusal);
}

std::string describe(Language language, const record::Cause& cause) {
  const Rules rules = toLive(cause.rules != nullptr ? *cause.rules : defaultRules());
  using LiveCause = yams::record::Cause;
  return live::describe(language, LiveCause{static_cast<LiveCause::Kind>(cause.kind), &rules});
}

std::string describe(Language language, const record::Report& report,
                     const record::Finding& finding) {
  // A finding's words need no more of its report than the set-up.
  yams::record::Report heading;
  if (report.record) heading.record.emplace().setup = toLive(report.record->setup);
  return live::describe(language, heading, liveFinding(rulesOf(report), finding));
}

std::string firstError(Language language, const record::Report& report) {
  return describe(language, report, report.findings.front());
}

std::string standingOf(Language language, const record::Report& report) {
  return live::standingOf(language, liveReport(report));
}

}  // namespace yams::released::text
