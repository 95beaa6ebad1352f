#include "wasm/rules_calls.hpp"

#include <array>
#include <string>
#include <vector>

#include <nlohmann/json.hpp>

#include "core/rules/box_id.hpp"
#include "core/text/rules_findings.hpp"
#include "core/view/sheet_view.hpp"

namespace yams::wasm {
namespace {

record::RulesReport readRulesSource(const Json& source) {
  if (source.contains("rules")) return record::readIdOrJson(source["rules"]);
  if (source.contains("base64")) return record::readRules(bytesOf(source));
  return record::readRules(source.at("text").get_ref<const std::string&>());
}

Json rulesPartsCall(const Request& request) { return view::rulesPartsView(request.language); }

Json readRulesCall(const Request& request) {
  return view::rulesReportView(request.language, readRulesSource(request.arguments));
}

Json newBoxIdCall(const Request& request) {
  std::vector<std::string> taken;
  for (const Json& id : request.arguments.at("taken")) {
    taken.push_back(id.get_ref<const std::string&>());
  }
  Json reply;
  reply["id"] = newBoxId(request.arguments.at("label").get_ref<const std::string&>(), taken);
  return reply;
}

constexpr std::array kRulesCalls{Call{"readRules", readRulesCall}};

constexpr std::array kEditorCalls{
    Call{"rulesParts", rulesPartsCall},
    Call{"newBoxId", newBoxIdCall},
};

}  // namespace

std::span<const Call> rulesCalls() { return kRulesCalls; }

std::span<const Call> editorCalls() { return kEditorCalls; }

Rules rulesGiven(text::Language language, const Json& idOrObject) {
  const record::RulesReport report = record::readIdOrJson(idOrObject);
  if (!report.rules) throw Rejection(text::placedReasonOf(language, report.findings.front()));
  return *report.rules;
}

}  // namespace yams::wasm
