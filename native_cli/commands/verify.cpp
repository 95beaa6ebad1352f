#include <algorithm>
#include <array>

#include <nlohmann/json.hpp>

#include "core/view/report_view.hpp"
#include "native_cli/cli/options.hpp"
#include "native_cli/commands/commands.hpp"
#include "native_cli/print/report.hpp"
#include "native_cli/print/verdicts.hpp"
#include "native_cli/system/progress.hpp"
#include "native_cli/system/record_files.hpp"
#include "native_cli/system/terminal.hpp"

namespace yams::cli {
namespace {

using text::Counted;
using text::plural;
using text::tr;

constexpr Option kAsTable{.name = "--table",
                          .help = tr("Print one line a file: its verdict, totals and causes")};
constexpr Option kAsCsv{.name = "--csv", .help = tr("Print the same for a spreadsheet")};
constexpr std::array kVerifyOptions{kRecordFiles, kAsTable, kAsCsv, kJson};

constexpr int kVerdictsWidth = 80;

constexpr text::Phrase kNotWithJson = tr("it does not go with --json.");

constexpr Counted kFiles = plural("{0} file: {1}, {2}, {3}.", "{0} files: {1}, {2}, {3}.");
constexpr Counted kRecordCount =
    plural("{0} record: {1}, {2}, {3}.", "{0} records: {1}, {2}, {3}.");
constexpr Counted kValidCount = plural("{0} valid", "{0} valid");
constexpr Counted kInvalidCount = plural("{0} invalid", "{0} invalid");
constexpr Counted kUnreadableCount = plural("{0} unreadable", "{0} unreadable");

std::string jsonLine(text::Language language, const RecordFile& file) {
  Json line{{"file", file.path.native()}};
  line.update(view::reportView(language, file.report));
  return toLine(line) + '\n';
}

Exit verify(const Call& call) {
  const text::Language language = call.language();
  for (const Option& option : {kAsTable, kAsCsv}) {
    if (call.has(option) && call.has(kJson)) call.reject(option, kNotWithJson(language));
  }
  const bool isTable = call.has(kAsTable) && !call.has(kAsCsv);
  const std::vector<std::string> paths = call.texts(kRecordFiles);
  std::array<int, 3> counts{};  // By verdict.
  record::Verdict worst = record::Verdict::Valid;
  bool sawEmbedded = false;

  // At a terminal, the reports themselves show the progress.
  const bool showsBar = isTerminal(Stream::Error) && (isTable || !isTerminal(Stream::Output));
  std::vector<view::VerdictRow> rows;
  if (call.has(kAsCsv)) print(view::verdictsCsvStart(language));
  Progress progress(showsBar ? countRecords(paths) : 0);
  forEachRecord(language, paths, [&](const RecordFile& file) {
    const std::string& name = file.path.native();
    if (call.has(kAsCsv)) {
      print(view::verdictsCsvLine(language, view::verdictRowOf(language, name, file.report)));
    } else if (isTable) {
      rows.push_back(view::verdictRowOf(language, name, file.report));
    } else {
      print(call.has(kJson) ? jsonLine(language, file) : reportText(language, name, file.report));
    }
    ++counts[static_cast<int>(file.report.verdict)];
    worst = std::max(worst, file.report.verdict);
    sawEmbedded = sawEmbedded || file.embedded;
    if (showsBar && !file.embedded) progress.advance();
  });
  progress.wipe();
  if (isTable) print(verdictsTable(language, rows, std::min(outputWidth(), kVerdictsWidth)));

  const auto [valid, invalid, unreadable] = counts;
  if (const int files = valid + invalid + unreadable; files > 1) {
    const std::string count = (sawEmbedded ? kRecordCount : kFiles)(
        language, files, kValidCount(language, valid), kInvalidCount(language, invalid),
        kUnreadableCount(language, unreadable));
    call.has(kJson) || call.has(kAsCsv) ? tell(count) : printLine('\n' + count);
  }
  return static_cast<Exit>(worst);
}

}  // namespace

constexpr Command kVerifyCommand{
    .name = "verify",
    .summary = tr("Check records and recompute their scores"),
    .details =
        tr("It reads the records of other programs too. The exit status is 0 if all are valid, "
           "1 if one is invalid, and 2 if one is unreadable."),
    .options = kVerifyOptions,
    .example = "yams verify games/ --table",
    .run = verify};

}  // namespace yams::cli
