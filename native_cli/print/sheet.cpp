#include "native_cli/print/sheet.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "core/rules/example.hpp"
#include "core/rules/presets.hpp"
#include "core/text/game_text.hpp"
#include "core/text/sheet_text.hpp"
#include "native_cli/print/table.hpp"
#include "native_cli/system/columns.hpp"

namespace yams::cli {
namespace {

constexpr int kWidestTerm = 24;
constexpr int kNarrowestMeaning = 24;

struct Term {
  std::string name;
  std::vector<std::string> paragraphs;
};

// The names down the left, each with its paragraphs wrapped beside it.
std::string termsText(const std::vector<Term>& terms, int width) {
  int margin = 0;
  for (const Term& term : terms) margin = std::max(margin, widthOf(term.name));
  margin = std::min(margin, kWidestTerm);
  const int room = std::max(width - margin - 4, kNarrowestMeaning);
  std::string lines;
  for (const Term& term : terms) {
    std::string left = styled(Style::Bold, padRight(clipped(term.name, margin), margin));
    for (const std::string& meaning : term.paragraphs) {
      for (const std::string& line : wrapped(meaning, room)) {
        lines.append("  ").append(left).append("  ").append(line) += '\n';
        left = padRight("", margin);
      }
    }
  }
  return lines;
}

std::vector<Term> boxTerms(text::Language language, const Rules& rules) {
  constexpr text::Phrase kPaysForExample = text::tr("{0}: {1} scores {2}.");
  std::vector<Term> terms;
  for (const Box box : rules.boxes()) {
    Term term{text::labelOf(language, rules, box), {}};
    if (!isUpper(box)) term.paragraphs.push_back(text::needsOf(language, rules, box) + '.');
    const Dice dice = exampleOf(rules, box);
    term.paragraphs.push_back(kPaysForExample(language, text::paysOf(language, rules, box),
                                              dice.toString("-"), rules.score(box, dice)));
    terms.push_back(std::move(term));
  }
  return terms;
}

}  // namespace

std::string sheetText(text::Language language, const Rules& rules, int width) {
  constexpr text::Phrase kTitleAndRounds = text::tr("{0}: {1} rounds");
  std::string page =
      paragraph(kTitleAndRounds(language, text::titleOf(language, rules), rules.roundCount()),
                width, Style::Bold);
  page += '\n' + termsText(boxTerms(language, rules), width);

  std::vector<Term> terms;
  const auto add = [&](const text::Phrase& name, const std::string& meaning) {
    if (!meaning.empty()) terms.push_back({name(language), {meaning}});
  };
  add(text::kBonus, text::bonusOf(language, rules));
  add(text::kSpread, text::spreadOf(language, rules));
  add(text::tr("Joker"), text::jokerOf(language, rules));
  add(text::tr("Striking"), text::strikingOf(language, rules));
  if (!terms.empty()) page += '\n' + termsText(terms, width);
  if (rules.hasOneFreeColumn()) return page;

  terms.clear();
  for (const ColumnDefinition& column : rules.columns()) {
    terms.push_back({std::to_string(terms.size() + 1) + ' ' + text::headingOf(language, column),
                     {text::explanationOf(language, column)}});
  }
  return page + section(text::tr("Columns").in(language), termsText(terms, width));
}

std::string presetsText(text::Language language, int width) {
  std::vector<Term> terms;
  for (const Rules& rules : presets()) {
    terms.push_back({std::string(rules.id()), {text::overviewOf(language, rules)}});
  }
  return termsText(terms, width);
}

}  // namespace yams::cli
