#include "core/text/preview_text.hpp"

#include <cstddef>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/base/unicode.hpp"
#include "core/text/game_text.hpp"
#include "core/text/report_text.hpp"

namespace yams::text {
namespace {

// In characters.
constexpr std::size_t kLongestPreviewTitle = 200;
constexpr std::size_t kLongestPreviewWord = 30;

constexpr Phrase kPreviewOfInvalid = tr("Invalid record");

}  // namespace

Preview previewOf(Language language, const record::Report& report) {
  const Setup& setup = report.record->setup;
  const std::vector<std::string> names = displayNames(language, setup.players);
  std::vector<std::string> items;
  if (report.verdict != record::Verdict::Valid) items.push_back(kPreviewOfInvalid(language));
  for (const Standing& standing : ranking(report.judgement.cards)) {
    items.push_back(fmt::format("{}. {} {}", standing.rank,
                                shortened(names[standing.seat], kLongestPreviewWord),
                                standing.total));
  }
  for (const std::string& fact : {nameOf(setup.rules), setup.date}) {
    if (!fact.empty()) items.push_back(shortened(fact, kLongestPreviewWord));
  }
  return {shortened(standingOf(language, report), kLongestPreviewTitle),
          fmt::format("{}", fmt::join(items, " · "))};
}

}  // namespace yams::text
