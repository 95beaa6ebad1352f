#include "core/view/report_view.hpp"

#include <nlohmann/json.hpp>

#include "core/base/parse.hpp"
#include "core/text/report_text.hpp"

namespace yams::view {
namespace {

Json numberOrText(const std::string& text) {
  const auto number = parseInteger<int>(text);
  return number ? Json(*number) : Json(text);
}

Json findingView(text::Language language, const record::Report& report,
                 const record::Finding& finding) {
  Json view;
  view["level"] = isError(finding.code) ? "error" : "warning";
  view["code"] = idOf(finding.code);
  view["path"] = finding.path;
  view["message"] = describe(language, report, finding);
  if (finding.round) view["round"] = *finding.round + 1;
  if (finding.seat) view["player"] = *finding.seat + 1;
  if (verdictOf(finding.code) == record::Verdict::Invalid &&
      finding.detail != record::Detail::TwoValues) {
    if (!finding.claimed.empty()) view["claimed"] = numberOrText(finding.claimed);
    if (!finding.right.empty()) view["right"] = numberOrText(finding.right);
  }
  if (finding.position) {
    view["line"] = finding.position->line;
    view["column"] = finding.position->column;
    view["before"] = finding.position->before;
    view["after"] = finding.position->after;
  }
  return view;
}

Json totalsView(const record::Report& report) {
  Json players = Json::array();
  for (const ScoreCard& card : report.judgement.cards) {
    Json& view = players.emplace_back();
    view["id"] = players.size();
    view["pseudo"] = report.record->setup.players[players.size() - 1].name;
    view["upper"] = card.upper();
    view["bonus"] = card.bonus();
    view["total"] = card.total();
    if (card.hasLeft()) view["left"] = true;
  }
  return players;
}

}  // namespace

Json reportView(text::Language language, const record::Report& report) {
  Json view;
  view["verdict"] = idOf(report.verdict);
  view["finished"] = report.judgement.finished;
  if (report.judgement.stopped) view["stopped"] = true;
  if (hasCheckedDraw(report)) view["draw"] = text::kDrawChecked(language);
  view["winners"] = Json::array();
  if (report.judgement.finished) {
    for (const Seat seat : winners(report.judgement.cards)) view["winners"].push_back(seat + 1);
  }
  view["players"] = totalsView(report);
  view["causes"] = Json::array();
  for (const record::Cause& cause : report.causes) {
    Json& entry = view["causes"].emplace_back();
    entry["code"] = idOf(cause.kind);
    entry["message"] = describe(language, cause);
  }
  view["findings"] = Json::array();
  for (const record::Finding& finding : report.findings) {
    view["findings"].push_back(findingView(language, report, finding));
  }
  if (report.findingsLeftOut > 0) view["findings_left_out"] = report.findingsLeftOut;
  return view;
}

}  // namespace yams::view
