#include "core/text/g2048_file_text.hpp"

#include "core/record/check.hpp"
#include "core/record/file_kind.hpp"
#include "core/text/g2048_text.hpp"
#include "core/text/report_text.hpp"

namespace yams::text {
namespace {

constexpr Phrase kIsYamsRecord =
    tr("This is a game of Yam’s, not of 2048. Open it on the Yam’s page, or with “yams show”.");
constexpr Phrase kIsYamsExport =
    tr("These are games of Yam’s, not of 2048. Import them in My games on the Yam’s page, or give "
       "them to “yams show”.");

}  // namespace

std::string describeRefusedFile(Language language, std::string_view bytes,
                                const g2048::SaveError& error) {
  using record::FileKind;
  switch (record::kindOf(bytes)) {
    case FileKind::Record:
      if (record::check(bytes).record) return kIsYamsRecord(language);
      break;
    case FileKind::Export:
    case FileKind::List: return kIsYamsExport(language);
    case FileKind::Game2048: break;
    case FileKind::History2048:
    case FileKind::Page:
    case FileKind::Spreadsheet:
    case FileKind::BestScores2048:
    case FileKind::Rules:
    case FileKind::Database: return firstError(language, record::check(bytes));
  }
  return describe(language, error);
}

}  // namespace yams::text
