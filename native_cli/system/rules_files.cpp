#include "native_cli/system/rules_files.hpp"

#include <string_view>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/base/unicode.hpp"
#include "core/record/rules_file.hpp"
#include "core/rules/presets.hpp"
#include "core/text/rules_findings.hpp"
#include "native_cli/system/columns.hpp"
#include "native_cli/system/files.hpp"
#include "native_cli/system/terminal.hpp"

namespace yams::cli {
namespace {

constexpr text::Phrase kNoSuchRules =
    text::tr("\"{0}\" is neither a file nor one of the presets: {1}.");
constexpr text::Phrase kRulesUnopened = text::tr("The rules in {0} cannot be opened: {1}.");
constexpr text::Phrase kRulesRefused = text::tr("The rules in {0} cannot be played.");
constexpr text::Phrase kRulesWarning = text::tr("warning");

std::string whyNoRulesFile(text::Language language, const std::string& name,
                           std::error_code error) {
  if (error != std::errc::no_such_file_or_directory) {
    return kRulesUnopened(language, name, describe(language, error));
  }
  std::vector<std::string_view> ids;
  for (const Rules& rules : presets()) ids.push_back(rules.id());
  return kNoSuchRules(language, name, fmt::format("{}", fmt::join(ids, ", ")));
}

std::string rulesErrorLines(text::Language language, const record::Finding& finding) {
  std::string lines = "\n  " + text::placedReasonOf(language, finding);
  if (const auto& at = finding.position; at && !(at->before + at->after).empty()) {
    lines += fmt::format("\n    {}{}\n    {}^", at->before, at->after,
                         padRight("", widthOf(at->before)));
  }
  return lines;
}

}  // namespace

Rules rulesNamed(text::Language language, const std::string& idOrPath) {
  if (const Rules* rules = preset(idOrPath)) return *rules;
  const std::string name = printable(idOrPath);
  const auto bytes = readFile(idOrPath, record::kMaxRulesBytes);
  if (!bytes) throw Failure(Exit::BadInput, whyNoRulesFile(language, name, bytes.error()));

  const record::RulesReport report = record::readRules(*bytes);
  if (!report.rules) {
    std::string message = kRulesRefused(language, name);
    for (const record::Finding& error : report.findings)
      message += rulesErrorLines(language, error);
    throw Failure(Exit::BadInput, message);
  }
  for (const record::Finding& warning : report.findings) {
    tell(text::kLabelled(
        language, name,
        text::kLabelled(language, kRulesWarning.in(language), text::reasonOf(language, warning))));
  }
  return *report.rules;
}

}  // namespace yams::cli
