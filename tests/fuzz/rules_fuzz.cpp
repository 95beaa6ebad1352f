// Any bytes give errors that can be shown, or rules that can be explained and that read back equal.
#include <cstdint>
#include <cstdlib>
#include <string>
#include <string_view>

#include <nlohmann/json.hpp>

#include "core/base/unicode.hpp"
#include "core/record/rules_writer.hpp"
#include "core/rules/example.hpp"
#include "core/view/sheet_view.hpp"

namespace yams {
namespace {

void require(bool holds) {
  if (!holds) std::abort();
}

// A pointer spells its keys as the file does, and a file has lines.
void requirePrintable(const Json& value) {
  if (value.is_string()) require(value == printable(value.get_ref<const std::string&>()));
  if (!value.is_structured()) return;
  for (auto item = value.begin(); item != value.end(); ++item) {
    if (value.is_array() || (item.key() != "path" && item.key() != "text")) requirePrintable(*item);
  }
}

void fuzz(std::string_view bytes) {
  const record::RulesReport report = record::readRules(bytes);
  requirePrintable(view::rulesReportView(text::Language::French, report));
  require(report.rules || !report.findings.empty());
  for (const record::Finding& finding : report.findings) {
    require(isError(finding.code) != report.rules.has_value());
    require(report.rules || finding.path.empty() || finding.position);
  }
  if (!report.rules) return;

  const Rules& rules = *report.rules;
  for (const Box box : rules.boxes()) {
    const bool pays = rules[box].points > 0 || rules[box].dice != PaidDice::None;
    const Dice dice = exampleOf(rules, box);
    require(dice.isWholeRoll() && (rules.score(box, dice) > 0) == pays);
  }
  const record::RulesReport again = record::readRules(record::writeRules(rules));
  require(again.rules == rules && again.rules->id() == rules.id() && again.findings.empty());
}

}  // namespace
}  // namespace yams

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  yams::fuzz({reinterpret_cast<const char*>(data), size});
  return 0;
}
