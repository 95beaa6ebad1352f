#include "core/text/report_text.hpp"

#include "core/rules/first_presets.hpp"
#include "core/text/finding_wordings.hpp"
#include "core/text/game_text.hpp"

namespace yams::text {
namespace {

using record::Detail;
using record::Finding;

constexpr Phrase kInRound = tr("Round {0}");
constexpr Phrase kPosition = tr("Line {0}, column {1}");
constexpr Phrase kNotStarted = tr("The game has not begun.");
constexpr Phrase kEndedEarly = tr("{0} The game was ended early.");
constexpr Counted kUnfinished = plural("Unfinished game: {0} of {1} turns is played.",
                                       "Unfinished game: {0} of {1} turns are played.");

std::string ruleSetList(Language language) {
  std::vector<std::string> ids;
  for (const Rules& rules : firstPresets()) ids.emplace_back(rules.id());
  return listOf(language, ids);
}

// Programs get a box's id, and people its label.
std::string rightValueOf(Language language, const Rules& rules, const Finding& finding) {
  const auto box =
      finding.code == record::Code::OutOfOrder ? rules.boxWithId(finding.right) : std::nullopt;
  return box ? labelOf(language, rules, *box) : finding.right;
}

std::string sentenceOf(Language language, const Rules& rules, const Finding& finding) {
  return wordingOf(finding.code, finding.detail)(
      language, finding.claimed, rightValueOf(language, rules, finding), finding.subject,
      finding.cell ? labelOf(language, rules, *finding.cell) : "", finding.dice.toString(" "),
      ruleSetList(language));
}

std::string locationOf(Language language, const record::Report& report, const Finding& finding) {
  const bool ofWholeFile = finding.detail == Detail::Empty || finding.detail == Detail::Binary ||
                           finding.detail >= Detail::Export;
  if (finding.position && !ofWholeFile) {
    return kPosition(language, finding.position->line, finding.position->column);
  }
  std::string location = finding.round ? kInRound(language, *finding.round + 1) : "";
  if (finding.seat) {
    location += location.empty() ? "" : ", ";
    location += displayNames(language, report.record->setup.players)[*finding.seat];
  }
  return location;
}

constexpr Phrase phraseOf(record::Verdict verdict) {
  switch (verdict) {
    case record::Verdict::Valid: return tr("valid");
    case record::Verdict::Invalid: return tr("invalid");
    case record::Verdict::Unreadable: return tr("unreadable");
  }
  return Phrase{};
}

}  // namespace

std::string_view labelOf(Language language, record::Verdict verdict) {
  return phraseOf(verdict).in(language);
}

std::string describe(Language language, const record::Report& report, const Finding& finding) {
  const Rules& rules = report.record ? report.record->setup.rules : yamsRules();
  const std::string location = locationOf(language, report, finding);
  const std::string sentence = sentenceOf(language, rules, finding);
  return location.empty() ? sentence : kLabelled(language, location, sentence);
}

std::string firstError(Language language, const record::Report& report) {
  return describe(language, report, report.findings.front());
}

std::string standingOf(Language language, const record::Report& report) {
  const Setup& setup = report.record->setup;
  const record::Judgement& judgement = report.judgement;
  if (judgement.stopped && judgement.finished) {
    return kEndedEarly(language, outcome(language, setup.players, judgement.cards));
  }
  if (judgement.finished) return outcome(language, setup.players, judgement.cards);
  if (judgement.turns.empty()) return kNotStarted(language);
  int turnsInGame = 0;
  for (const ScoreCard& card : judgement.cards) {
    turnsInGame += card.hasLeft() ? 0 : setup.rules.roundCount();
  }
  for (const record::JudgedTurn& turn : judgement.turns) {
    if (judgement.cards[turn.seat].hasLeft()) ++turnsInGame;
  }
  return kUnfinished(language, std::ssize(judgement.turns), turnsInGame);
}

}  // namespace yams::text
