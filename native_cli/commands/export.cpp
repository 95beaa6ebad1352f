#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "core/base/unicode.hpp"
#include "core/record/contents.hpp"
#include "core/text/correction_text.hpp"
#include "core/view/csv_view.hpp"
#include "native_cli/cli/options.hpp"
#include "native_cli/commands/commands.hpp"
#include "native_cli/system/record_files.hpp"
#include "native_cli/system/standalone_page.hpp"
#include "native_cli/system/terminal.hpp"

namespace yams::cli {
namespace {

using text::Language;
using text::Phrase;
using text::tr;

Choices formatIds() { return {"json", "html", "csv"}; }

constexpr Option kTo{.name = "--to",
                     .value = "FORMAT",
                     .help = tr("Format (default: that of --out’s name, else json)"),
                     .choices = formatIds};
constexpr Option kExportOut{
    .name = "--out", .value = "FILE", .help = tr("Write to this file, not to standard output")};
constexpr Option kForce{.name = "--force", .help = tr("Let --out replace the record that is read")};
constexpr std::array kExportOptions{kRecordFile, kTo, kExportOut, kForce};

constexpr Phrase kIsInput = tr("this is the record that is read. Add --force to write over it.");
constexpr Phrase kChanged = tr("Changed: {0}");
constexpr Phrase kNotMended = tr("Still invalid: {0}");

std::string formatOf(const Call& call) {
  if (auto named = call.text(kTo)) return std::move(*named);
  const std::string extension =
      folded(Path(call.text(kExportOut).value_or("")).extension().native());
  const Choices ids = formatIds();
  return std::find(ids.begin(), ids.end(), extension) != ids.end() ? extension : "json";
}

// With --force, a record's correction replaces it. Whatever else is written over is kept in a copy.
void deliver(const Call& call, bool embedded, std::string_view bytes) {
  const Path out = call.text(kExportOut).value_or("-");
  if (out == "-") return print(bytes);
  std::string input = *call.text(kRecordFile);
  std::error_code unknown;
  if (!std::filesystem::exists(input, unknown)) input = input.substr(0, input.rfind('#'));
  const bool isInput =
      std::filesystem::equivalent(input == "-" ? "/dev/stdin" : input, out, unknown);
  if (isInput && !call.has(kForce)) call.reject(kExportOut, kIsInput.in(call.language()));
  const bool waived = isInput && !embedded && formatOf(call) == "json";
  writeUserFile(call.language(), out, bytes, [&](std::string_view) { return waived; });
}

// Returns the corrected record, and adds what is to be said about it.
std::string corrected(Language language, const RecordFile& file, std::vector<std::string>& notes) {
  const auto note = [&](const std::string& sentence) {
    notes.push_back(file.embedded ? text::kLabelled(language, shellWord(file.path), sentence)
                                  : sentence);
  };
  const record::Correction correction = record::correct(file.report);
  for (const auto& change : changesOf(language, file.report, correction)) {
    note(kChanged(language, change));
  }
  for (const auto& error : remainingErrorsOf(language, correction))
    note(kNotMended(language, error));
  return correction.text;
}

// One game gives a record, and several an export of them all, with the unreadable ones as they are.
Exit exportJson(const Call& call) {
  const Language language = call.language();
  std::vector<std::string> games;
  std::vector<std::string> notes;
  bool embedded = false;
  bool readAny = false;
  forEachGame(language, *call.text(kRecordFile), [&](const RecordFile& file) {
    embedded = embedded || file.embedded;
    if (file.report.record) {
      games.push_back(corrected(language, file, notes));
      readAny = true;
      return;
    }
    tellWhyNoRecord(language, file);
    if (file.embedded) games.push_back(file.bytes);
  });
  if (!readAny) return Exit::BadInput;
  deliver(call, embedded, games.size() == 1 ? games.front() : record::writeExport(games));
  for (const std::string& note : notes) tell(note);
  return Exit::Success;
}

Exit exportRecord(const Call& call) {
  const std::string format = formatOf(call);
  if (format == "json") return exportJson(call);
  const Language language = call.language();
  const RecordFile file = readRecord(language, *call.text(kRecordFile));
  if (format == "html") {
    deliver(call, file.embedded, standalonePage(language, file.bytes));
  } else {
    deliver(call, file.embedded, view::csvView(language, file.report));
    for (const std::string& change : spreadsheetChangesOf(language, file.report)) tell(change);
  }
  return Exit::Success;
}

}  // namespace

constexpr Command kExportCommand{
    .name = "export",
    .summary = tr("Convert a record to clean JSON, a web page or a spreadsheet"),
    .details =
        tr("json is the corrected record that every other viewer reads; what it changes is said "
           "on standard error. html is one page that needs nothing else. csv has a row a turn, "
           "with commas in English and semicolons in French."),
    .options = kExportOptions,
    .example = "yams export game.json --to csv --out game.csv",
    .run = exportRecord};

}  // namespace yams::cli
