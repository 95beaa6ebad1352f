#include "native_cli/print/report.hpp"

#include "core/base/unicode.hpp"
#include "core/text/game_text.hpp"
#include "core/text/report_text.hpp"
#include "native_cli/system/columns.hpp"
#include "native_cli/system/terminal.hpp"

namespace yams::cli {
namespace {

using text::Language;
using text::Phrase;
using text::plural;
using text::tr;

constexpr Phrase kCause = tr("cause");
constexpr Phrase kError = tr("error");
constexpr Phrase kWarning = tr("warning");
constexpr text::Counted kLeftOut = plural("and {0} more error", "and {0} more errors");

std::string item(Language language, Style style, const Phrase& label, const std::string& text) {
  return "  " + text::kLabelled(language, styled(style, label.in(language)), text) + '\n';
}

std::string totalsLine(Language language, const record::Report& report) {
  const std::vector<std::string> names = displayNames(language, report.record->setup.players);
  std::string line;
  for (std::size_t seat = 0; seat < names.size(); ++seat) {
    line += fmt::format("{}{} {}", seat == 0 ? "  " : ", ", names[seat],
                        report.judgement.cards[seat].total());
  }
  return line + '\n';
}

std::string caretLines(const record::TextPosition& position) {
  if (position.before.empty() && position.after.empty()) return {};
  return fmt::format("    {}{}\n    {}{}\n", position.before, position.after,
                     padRight("", widthOf(position.before)), styled(Style::Red, "^"));
}

std::string findingLines(Language language, const record::Report& report,
                         const record::Finding& finding) {
  const bool error = isError(finding.code);
  const std::string tag = fmt::format("[{}{}{}]", idOf(finding.code),
                                      finding.path.empty() ? "" : " ", printable(finding.path));
  return item(language, error ? Style::Red : Style::Yellow, error ? kError : kWarning,
              describe(language, report, finding) + ' ' + styled(Style::Dim, tag)) +
         (finding.position ? caretLines(*finding.position) : "");
}

}  // namespace

std::string reportText(Language language, std::string_view file, const record::Report& report) {
  const Style style = report.verdict == record::Verdict::Valid ? Style::Green : Style::Red;
  std::string text = text::kLabelled(language, styled(Style::Bold, printable(file)),
                                     styled(style, labelOf(language, report.verdict)));
  text += report.record ? ". " + standingOf(language, report) + '\n' + totalsLine(language, report)
                        : ".\n";
  if (hasCheckedDraw(report)) text += "  " + text::kDrawChecked(language) + '\n';
  for (const record::Cause& cause : report.causes) {
    text += item(language, Style::Bold, kCause, describe(language, cause));
  }
  for (const record::Finding& finding : report.findings)
    text += findingLines(language, report, finding);
  if (report.findingsLeftOut > 0) text += "  " + kLeftOut(language, report.findingsLeftOut) + '\n';
  return text;
}

}  // namespace yams::cli
