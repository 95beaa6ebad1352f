#include "native_cli/console/full/rules_help.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "core/text/game_text.hpp"
#include "core/text/sheet_text.hpp"
#include "native_cli/console/screen/widgets.hpp"
#include "native_cli/system/columns.hpp"

namespace yams::cli {
namespace {

constexpr int kWidestHelpTerm = 18;

std::vector<RulesLine> explainedTerms(text::Language language, const Rules& rules) {
  std::vector<RulesLine> terms;
  const auto add = [&](std::string term, std::string meaning) {
    if (!meaning.empty()) terms.push_back({std::move(term), std::move(meaning)});
  };
  for (const Box box : rules.boxes()) {
    const std::string pays = text::paysOf(language, rules, box);
    add(text::labelOf(language, rules, box),
        isUpper(box) ? pays + '.'
                     : fmt::format("{}. {}.", text::needsOf(language, rules, box), pays));
  }
  add(text::kBonus(language), text::bonusOf(language, rules));
  add(text::kSpread(language), text::spreadOf(language, rules));
  add(text::tr("Joker")(language), text::jokerOf(language, rules));
  if (rules.hasOneFreeColumn()) return terms;
  for (const ColumnDefinition& column : rules.columns()) {
    add(text::headingOf(language, column), text::explanationOf(language, column));
  }
  add(text::tr("Striking")(language), text::strikingOf(language, rules));
  return terms;
}

}  // namespace

std::vector<RulesPage> rulesPages(text::Language language, const Rules& rules,
                                  const Display& display) {
  const std::vector<RulesLine> terms = explainedTerms(language, rules);
  int margin = 0;
  for (const RulesLine& line : terms) margin = std::max(margin, widthOf(line.term));
  margin = std::min(margin, kWidestHelpTerm);
  const Rect room = tableRoom(display, margin);
  const auto height = static_cast<std::size_t>(room.height);

  std::vector<RulesPage> pages(1);
  for (const auto& [term, meaning] : terms) {
    const std::vector<std::string> lines = wrapped(meaning, room.width);
    // A term is not split, unless no page could hold it.
    if (!pages.back().empty() && pages.back().size() + lines.size() > height) pages.emplace_back();
    std::string shown = clipped(term, margin);
    for (const std::string& line : lines) {
      if (pages.back().size() == height) pages.emplace_back();
      pages.back().push_back(
          {padRight(std::exchange(shown, ""), margin), padRight(line, room.width)});
    }
  }
  return pages;
}

}  // namespace yams::cli
