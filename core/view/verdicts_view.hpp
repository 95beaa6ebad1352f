// Many records at a glance: one row each, with its verdict, its totals and its causes.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/base/json.hpp"
#include "core/record/check.hpp"
#include "core/text/phrase.hpp"

namespace yams::view {

inline constexpr text::Phrase kFileHeading = text::tr("File");
inline constexpr text::Phrase kVerdictHeading = text::tr("Verdict");
inline constexpr text::Phrase kTotalsHeading = text::tr("Totals");
inline constexpr text::Phrase kCausesHeading = text::tr("Causes");

// Its texts are safe to print.
struct VerdictRow {
  std::string file;
  record::Verdict verdict;
  std::vector<std::string> names = {};
  std::vector<int> totals = {};
  std::vector<std::string> causes = {};     // In two or three words each.
  std::vector<std::string> sentences = {};  // The same in full; or with no cause, the first error.
  std::string firstCode = {};
};

VerdictRow verdictRowOf(text::Language language, std::string_view file,
                        const record::Report& report);

// The line of headings, which begins the file, and then one for each row.
std::string verdictsCsvStart(text::Language language);
std::string verdictsCsvLine(text::Language language, const VerdictRow& row);

// Verdicts, of wasm/types/record.d.ts.
Json verdictsView(text::Language language, std::span<const VerdictRow> rows);

}  // namespace yams::view
