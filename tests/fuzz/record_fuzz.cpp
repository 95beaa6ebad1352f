// Any bytes get a report that can be shown, and a valid record stays valid once written again.
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <string>

#include <nlohmann/json.hpp>

#include "core/base/unicode.hpp"
#include "core/record/contents.hpp"
#include "core/record/identity.hpp"
#include "core/record/writer.hpp"
#include "core/text/report_text.hpp"
#include "core/view/csv_view.hpp"
#include "core/view/game_view.hpp"
#include "core/view/report_view.hpp"

namespace yams {
namespace {

using record::Verdict;

constexpr auto kLanguage = text::Language::French;

void require(bool holds) {
  if (!holds) std::abort();
}

void requireSameGame(const record::Report& report, const std::string& written) {
  const record::Report again = record::check(written);
  require(again.verdict == Verdict::Valid);
  require(relate(identityOf(again, tidyName), identityOf(report, tidyName)) ==
          record::Relation::Same);
  require(replay(again).game().turnCount() == static_cast<int>(report.judgement.turns.size()));
  for (std::size_t seat = 0; seat < report.judgement.cards.size(); ++seat) {
    require(again.judgement.cards[seat].total() == report.judgement.cards[seat].total());
  }
}

void fuzzContents(std::string_view bytes) {
  const auto asItIs = [](std::string_view text) { return std::optional(std::string(text)); };
  const record::Contents contents = record::readContents(bytes, asItIs);
  require(contents.problem || !contents.games.empty());
  if (contents.problem) view::reportView(kLanguage, *contents.problem).dump();
}

void fuzz(std::string_view bytes) {
  fuzzContents(bytes);
  const record::Report report = record::check(bytes);
  require(report.record || report.verdict != Verdict::Valid);
  view::reportView(kLanguage, report).dump();
  for (const record::Finding& finding : report.findings) {
    const std::string message = describe(kLanguage, report, finding);
    require(message == printable(message));
  }
  if (!report.record) return;

  view::gameView(kLanguage, report).dump();
  view::csvView(kLanguage, report);
  claimedJson(report).dump();
  const std::string corrected = writeCorrected(report);
  const std::string resumed = record::write(replay(report));
  if (report.verdict != Verdict::Valid) return;
  requireSameGame(report, corrected);
  requireSameGame(report, resumed);
}

}  // namespace
}  // namespace yams

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  yams::fuzz({reinterpret_cast<const char*>(data), size});
  return 0;
}
