#include <algorithm>
#include <array>

#include "core/base/unicode.hpp"
#include "core/record/write.hpp"
#include "core/text/finding_text.hpp"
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

Choices formatIds() { return {"json", "html", "csv"}; }

constexpr Option kTo{.name = "--to",
                     .value = "FORMAT",
                     .help = {"Format (default: that of --out's name, else json)",
                              "Format (par défaut : celui du nom donné à --out, sinon json)"},
                     .choices = formatIds};
constexpr Option kOut{.name = "--out",
                      .value = "FILE",
                      .help = {"Write to this file, not to standard output",
                               "Écrire dans ce fichier plutôt que sur la sortie standard"}};
constexpr Option kForce{.name = "--force",
                        .help = {"Let --out replace the record that is read",
                                 "Permettre à --out de remplacer la partie lue"}};
constexpr std::array kOptions{kRecordFile, kTo, kOut, kForce};

constexpr Phrase kIsInput{"this is the record that is read. Add --force to write over it.",
                          "c'est la partie lue. Ajoutez --force pour l'écraser."};
constexpr Phrase kChanged{"Changed: {0}", "Modifié : {0}"};
constexpr Phrase kNotMended{"Still invalid: {0}", "Toujours invalide : {0}"};
constexpr Phrase kSeedDropped{"The seed is left out, since it does not account for every roll.",
                              "La graine est omise, car elle n'explique pas tous les lancers."};
constexpr Phrase kRecomputed{"This record is invalid, so the scores are the recomputed ones.",
                             "Cette partie est invalide : les scores sont recalculés."};

std::string formatOf(const Call& call) {
  if (auto named = call.text(kTo)) return std::move(*named);
  const std::string extension = folded(Path(call.text(kOut).value_or("")).extension().native());
  const Choices ids = formatIds();
  return std::find(ids.begin(), ids.end(), extension) != ids.end() ? extension : "json";
}

// What the corrected record no longer has to say is what was changed.
void tellChanges(Language language, const record::Report& before, const record::Report& after) {
  for (const record::Finding& finding : before.findings) {
    const bool remains = std::any_of(
        after.findings.begin(), after.findings.end(), [&](const record::Finding& other) {
          return other.code == finding.code && other.round == finding.round &&
                 other.seat == finding.seat;
        });
    if (!remains) tell(kChanged(language, describe(language, before, finding)));
  }
  if (before.record->setup.seed && !keepsSeed(before))
    tell(kChanged(language, kSeedDropped(language)));
  for (const record::Finding& finding : after.findings) {
    if (isError(finding.code)) tell(kNotMended(language, describe(language, after, finding)));
  }
}

void deliver(const Call& call, const RecordFile& input, std::string_view bytes) {
  const Path out = call.text(kOut).value_or("-");
  if (out == "-") return print(bytes);
  std::error_code unknown;
  const Path source = input.path == "-" ? "/dev/stdin" : input.path;
  if (!call.has(kForce) && std::filesystem::equivalent(source, out, unknown)) {
    call.reject(kOut, kIsInput.in(call.language()));
  }
  if (const std::error_code error = writeFile(out, bytes))
    throw cannotWrite(call.language(), out, error);
}

Exit exportRecord(const Call& call) {
  const Language language = call.language();
  const RecordFile file = readRecord(language, *call.text(kRecordFile));
  const std::string format = formatOf(call);
  if (format == "html") {
    deliver(call, file, standalonePage(language, file.bytes));
  } else if (format == "csv") {
    deliver(call, file, view::csvView(language, file.report));
    if (file.report.verdict != record::Verdict::Valid) tell(kRecomputed.in(language));
  } else {
    const std::string corrected = writeCorrected(file.report);
    deliver(call, file, corrected);
    tellChanges(language, file.report, record::check(corrected));
  }
  return Exit::Success;
}

}  // namespace

constexpr Command kExportCommand{
    .name = "export",
    .summary = {"Convert a record to clean JSON, a web page or a spreadsheet",
                "Convertir une partie en JSON propre, en page web ou en tableur"},
    .details =
        {"json is the corrected record that every other viewer reads; what it changes is said "
         "on standard error. html is one page that needs nothing else. csv has a row a turn, "
         "with commas in English and semicolons in French.",
         "json est la partie corrigée que lisent tous les autres visualiseurs ; ce qui change "
         "est dit sur la sortie d'erreur. html est une page qui se suffit à elle-même. csv a "
         "une ligne par coup, avec des virgules en anglais et des points-virgules en français."},
    .options = kOptions,
    .example = "yams export game.json --to csv --out game.csv",
    .run = exportRecord};

}  // namespace yams::cli
