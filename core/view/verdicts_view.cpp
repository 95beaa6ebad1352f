#include "core/view/verdicts_view.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "core/base/unicode.hpp"
#include "core/text/game_text.hpp"
#include "core/text/report_text.hpp"
#include "core/view/spreadsheet.hpp"

namespace yams::view {
namespace {

constexpr text::Phrase kDetailsHeading = text::tr("Details");

// "Léa (175) · Basile (255)".
std::string namedTotals(const VerdictRow& row) {
  std::string said;
  for (std::size_t seat = 0; seat < row.totals.size(); ++seat) {
    said += fmt::format("{}{} ({})", seat > 0 ? " · " : "", row.names[seat], row.totals[seat]);
  }
  return said;
}

}  // namespace

VerdictRow verdictRowOf(text::Language language, std::string_view file,
                        const record::Report& report) {
  VerdictRow row{printable(file), report.verdict};
  if (report.record) row.names = text::displayNames(language, report.record->setup.players);
  for (const ScoreCard& card : report.judgement.cards) row.totals.push_back(card.total());
  for (const record::Cause& cause : report.causes) {
    row.causes.push_back(text::labelOf(language, cause));
    row.sentences.push_back(text::describe(language, cause));
  }
  if (report.verdict == record::Verdict::Valid) return row;
  row.firstCode = idOf(report.findings.front().code);
  if (row.causes.empty()) row.sentences.push_back(text::firstError(language, report));
  return row;
}

std::string verdictsCsvStart(text::Language language) {
  return std::string(kCsvStart) +
         csvLine(language,
                 {kFileHeading(language), kVerdictHeading(language), kTotalsHeading(language),
                  kCausesHeading(language), kDetailsHeading(language)});
}

std::string verdictsCsvLine(text::Language language, const VerdictRow& row) {
  const auto cell = [](const std::string& said) { return said.empty() ? said : textCell(said); };
  return csvLine(language,
                 {cell(row.file), std::string(text::labelOf(language, row.verdict)),
                  cell(namedTotals(row)), cell(fmt::format("{}", fmt::join(row.causes, ", "))),
                  cell(fmt::format("{}", fmt::join(row.sentences, " ")))});
}

Json verdictsView(text::Language language, std::span<const VerdictRow> rows) {
  Json view;
  std::string csv = verdictsCsvStart(language);
  view["rows"] = Json::array();
  for (const VerdictRow& row : rows) {
    Json& entry = view["rows"].emplace_back();
    entry["file"] = row.file;
    entry["verdict"] = idOf(row.verdict);
    entry["label"] = text::labelOf(language, row.verdict);
    entry["totals"] = namedTotals(row);
    entry["reasons"] = Json::array();
    for (const std::string& sentence : row.sentences) entry["reasons"].push_back(sentence);
    csv += verdictsCsvLine(language, row);
  }
  view["csv"] = csv;
  return view;
}

}  // namespace yams::view
