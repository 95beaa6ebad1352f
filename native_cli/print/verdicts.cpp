#include "native_cli/print/verdicts.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/base/unicode.hpp"
#include "core/text/report_text.hpp"
#include "native_cli/print/table.hpp"
#include "native_cli/system/columns.hpp"

namespace yams::cli {
namespace {

constexpr int kWidestTotals = 15;
constexpr int kLeastForAFile = 24;
constexpr int kVerdictsGap = 2;

std::size_t commonFolderLength(const std::vector<view::VerdictRow>& rows) {
  std::string_view folder = rows.empty() ? "" : std::string_view(rows.front().file);
  for (const view::VerdictRow& row : rows) {
    folder = folder.substr(0, folder.rfind('/') + 1);
    while (!row.file.starts_with(folder)) {
      folder.remove_suffix(1);
      folder = folder.substr(0, folder.rfind('/') + 1);
    }
  }
  return folder.size();
}

// Names often differ only at one end, so the middle goes.
std::string withoutMiddle(std::string_view name, int width) {
  if (widthOf(name) <= width) return std::string(name);
  const std::string start = clipped(name, width / 2);
  while (widthOf(start) + widthOf(name) > width) takeCharacter(name);
  return start + std::string(name);
}

// As many as fit, then how many more there are.
std::string causesWithin(const view::VerdictRow& row, int width) {
  if (row.causes.empty()) return clipped(row.firstCode, width);
  for (auto end = row.causes.end();; --end) {
    const std::string more =
        end == row.causes.end() ? "" : fmt::format(" +{}", row.causes.end() - end);
    const std::string named = fmt::format("{}", fmt::join(row.causes.begin(), end, ", "));
    if (widthOf(named + more) <= width || end == row.causes.begin() + 1) {
      return clipped(named, width - widthOf(more)) + more;
    }
  }
}

std::string totalsOf(const view::VerdictRow& row) {
  return clipped(fmt::format("{}", fmt::join(row.totals, " ")), kWidestTotals);
}

}  // namespace

std::string verdictsTable(text::Language language, const std::vector<view::VerdictRow>& rows,
                          int width) {
  const std::size_t folder = commonFolderLength(rows);
  const auto widest = [&](const text::Phrase& heading, auto cellOf) {
    int most = widthOf(heading.in(language));
    for (const view::VerdictRow& row : rows) most = std::max(most, widthOf(cellOf(row)));
    return most;
  };
  const auto verdictOf = [&](const auto& row) {
    return std::string(text::labelOf(language, row.verdict));
  };
  const int room = width - 3 * kVerdictsGap - widest(view::kVerdictHeading, verdictOf) -
                   widest(view::kTotalsHeading, totalsOf);
  const int forCauses =
      widest(view::kCausesHeading, [&](const auto& row) { return causesWithin(row, width); });
  const int forFiles =
      std::min(widest(view::kFileHeading, [&](const auto& row) { return row.file.substr(folder); }),
               std::max(kLeastForAFile, room - forCauses));

  TextTable table("<<<<");
  table.addHeadings(language, std::array{view::kFileHeading, view::kVerdictHeading,
                                         view::kTotalsHeading, view::kCausesHeading});
  for (const view::VerdictRow& row : rows) {
    table.addRow(
        {withoutMiddle(std::string_view(row.file).substr(folder), forFiles),
         {verdictOf(row), row.verdict == record::Verdict::Valid ? Style::Green : Style::Red},
         totalsOf(row),
         causesWithin(row, std::max(room - forFiles, kLeastForAFile / 2))});
  }
  return table.text(kVerdictsGap);
}

}  // namespace yams::cli
