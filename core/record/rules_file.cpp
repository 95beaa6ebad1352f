#include "core/record/rules_file.hpp"

#include <string>
#include <utility>

#include <nlohmann/json.hpp>

#include "core/base/unicode.hpp"
#include "core/record/clean_rules.hpp"
#include "core/record/parse.hpp"
#include "core/record/syntax.hpp"
#include "core/rules/presets.hpp"

namespace yams::record {
namespace {

constexpr std::size_t kMostRulesErrors = 10;
constexpr std::size_t kLongestShownId = 40;

RulesReport refusalOfRules(Finding finding) { return {std::nullopt, {std::move(finding)}}; }

// Two of the parser's refusals speak of a record.
Finding asOfRules(Finding refusal) {
  if (refusal.detail == Detail::NotAnObject || refusal.detail == Detail::TextAfterEnd) {
    refusal.code = Code::BadRules;
  }
  return refusal;
}

RulesReport reportOn(const Document& document, std::string_view bytes, Findings findings) {
  FieldReader reader(findings);
  RulesReport report{cleanRules(reader, document.root()), {}};
  for (Finding& finding : std::move(findings).sorted()) {
    if (!report.rules && (!isError(finding.code) || report.findings.size() == kMostRulesErrors)) {
      break;
    }
    finding.path = document.pointerTo(finding.place);
    report.findings.push_back(std::move(finding));
  }
  if (!report.rules) locate(bytes, report.findings);
  return report;
}

}  // namespace

RulesReport readRules(std::string_view bytes) {
  if (bytes.size() > kMaxRulesBytes) return refusalOfRules({Code::TooLarge, Detail::OfRules});
  Findings findings;
  const std::optional<Document> document = parse(bytes, findings);
  if (!document) return refusalOfRules(asOfRules(std::move(findings).sorted().front()));

  const Value root = document->root();
  if (root.member("players").exists() && root.member("rounds").exists()) {
    return refusalOfRules({Code::BadRules, Detail::GameRecord});
  }
  if (!root.whole()) {
    const std::string text = decode(bytes).utf8;
    return refusalOfRules({.code = Code::BadRules,
                           .detail = Detail::CutOff,
                           .position = positionAt(text, document->error()->offset)});
  }
  return reportOn(*document, bytes, std::move(findings));
}

RulesReport readPreset(std::string_view id) {
  if (const Rules* rules = preset(id)) return {*rules, {}};
  std::string ids;
  for (const Rules& rules : presets()) ids += (ids.empty() ? "" : ", ") + std::string(rules.id());
  return refusalOfRules({.code = Code::BadRules,
                         .detail = Detail::UnknownRules,
                         .claimed = shortened(id, kLongestShownId),
                         .right = std::move(ids)});
}

RulesReport readIdOrJson(const Json& given) {
  if (given.is_string()) return readPreset(given.get_ref<const std::string&>());
  RulesReport report = readRules(toLine(given));
  for (Finding& finding : report.findings) finding.position.reset();
  return report;
}

}  // namespace yams::record
