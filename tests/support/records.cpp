#include "tests/support/records.hpp"

#include "core/text/report_text.hpp"
#include "tests/support/files.hpp"

namespace yams::test {

Json seededRecord(const std::string& rules) {
  return Json::parse(fixture("records/format-1-" + rules + ".json"));
}

Json plainRecord(const std::string& rules) {
  Json record = seededRecord(rules);
  record["parameters"].erase("seed");
  record["parameters"].erase("format");
  if (rules == "yams") record["parameters"].erase("rules");
  for (Json& round : record["rounds"]) {
    for (Json& result : round["results"]) result.erase("rolls");
  }
  return record;
}

Json& at(Json& record, const std::string& pointer) { return record[Json::json_pointer(pointer)]; }

record::Report check(const Json& record) { return record::check(record.dump(2)); }

std::vector<std::string> findingsOf(const record::Report& report) {
  std::vector<std::string> findings;
  findings.reserve(report.findings.size());
  for (const record::Finding& finding : report.findings) {
    findings.push_back(std::string(idOf(finding.code)) + (finding.path.empty() ? "" : " ") +
                       finding.path);
  }
  return findings;
}

std::vector<std::string> codesOf(const record::Report& report) {
  std::vector<std::string> codes = findingsOf(report);
  for (std::string& code : codes) code = code.substr(0, code.find(' '));
  return codes;
}

std::vector<std::string> causesOf(const record::Report& report) {
  std::vector<std::string> causes;
  causes.reserve(report.causes.size());
  for (const record::Cause& cause : report.causes) causes.emplace_back(idOf(cause.kind));
  return causes;
}

std::vector<int> totalsOf(const record::Report& report) {
  std::vector<int> totals;
  totals.reserve(report.judgement.cards.size());
  for (const ScoreCard& card : report.judgement.cards) totals.push_back(card.total());
  return totals;
}

std::string messageOf(const record::Report& report) {
  return text::describe(text::Language::English, report, report.findings.at(0));
}

std::string replaced(std::string text, const std::string& from, const std::string& to) {
  for (std::size_t i = text.find(from); i != std::string::npos;
       i = text.find(from, i + to.size())) {
    text.replace(i, from.size(), to);
  }
  return text;
}

}  // namespace yams::test
