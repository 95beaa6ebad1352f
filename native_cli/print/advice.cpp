#include "native_cli/print/advice.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "core/text/advice_text.hpp"
#include "core/text/reason_text.hpp"
#include "native_cli/print/table.hpp"
#include "native_cli/system/columns.hpp"

namespace yams::cli {
namespace {

constexpr text::Phrase kAdviceIsEstimated =
    text::tr("These are estimates: an action that costs under {0} may be the best.");
constexpr text::Phrase kActionHeading = text::tr("Action");
constexpr text::Phrase kToComeHeading = text::tr("Points to come");
constexpr text::Phrase kCostHeading = text::tr("Cost");
constexpr text::Phrase kBonusHeading = text::trIn("chance of it", "Bonus");
constexpr text::Phrase kWinHeading = text::trIn("chance of it", "Win");
constexpr text::Phrase kMakesHeading = text::tr("Likeliest box");
constexpr text::Phrase kWasPlayed = text::tr("* was played.");

class AdviceTable {
 public:
  AdviceTable(text::Language language, const solver::Worth& worth, const solver::Coaching& coaching,
              const AdviceLayout& layout)
      : language_(language), worth_(&worth), coaching_(&coaching), layout_(&layout) {}

  // The likeliest box goes where there is no room for it.
  std::string lines() const { return table(table(true).width() <= layout_->width).text(); }

 private:
  bool showsBonus() const {
    const auto isOpen = [](const solver::CoachedOption& coached) {
      constexpr double kUnseen = 0.005;
      return std::abs(coached.odds.bonus.value_or(0) - 0.5) < 0.5 - kUnseen;
    };
    return std::any_of(coaching_->options.begin(), coaching_->options.end(), isOpen);
  }

  bool showsWin() const { return coaching_->options.front().win.has_value(); }

  TextTable table(bool showsMakes) const {
    std::vector<std::string> headings{kActionHeading(language_), kToComeHeading(language_),
                                      kCostHeading(language_)};
    if (showsBonus()) headings.push_back(kBonusHeading(language_));
    if (showsWin()) headings.push_back(kWinHeading(language_));
    TextTable ranked('<' + std::string(headings.size() - 1, '>') + '<');
    if (showsMakes) headings.push_back(kMakesHeading(language_));
    ranked.addHeadings(headings);
    for (int i = 0; i < std::ssize(coaching_->options); ++i) {
      const solver::CoachedOption& coached = coaching_->options[i];
      if (static_cast<std::size_t>(i) < layout_->most || i == coaching_->toWin ||
          coached.option.action == layout_->played) {
        ranked.addRow(rowOf(coached, showsMakes));
      }
    }
    return ranked;
  }

  std::vector<TextTable::Cell> rowOf(const solver::CoachedOption& coached, bool showsMakes) const {
    const solver::Option& option = coached.option;
    const std::string label = text::labelOf(language_, worth_->rules(), option.action);
    std::vector<TextTable::Cell> row{option.action == layout_->played ? label + " *" : label,
                                     text::figureOf(language_, option.expected, worth_->isExact()),
                                     text::costOf(language_, option.cost, worth_->isExact())};
    if (showsBonus()) row.emplace_back(text::percentOf(language_, coached.odds.bonus.value_or(0)));
    if (showsWin()) row.emplace_back(text::percentOf(language_, coached.win.value_or(0), 1));
    if (showsMakes) row.emplace_back(text::makesOf(language_, worth_->rules(), coached.odds, 1));
    for (TextTable::Cell& cell : row) {
      if (option.cost == 0) cell.style = Style::Bold;
    }
    return row;
  }

  text::Language language_;
  const solver::Worth* worth_;
  const solver::Coaching* coaching_;
  const AdviceLayout* layout_;
};

}  // namespace

std::string adviceText(text::Language language, const solver::WinModel& model,
                       const solver::Position& position, const Scoreboard* board,
                       const AdviceLayout& layout) {
  const solver::Worth& worth = model.worth();
  const solver::Coaching coaching = coachingOf(model, position, board);
  std::string lines = AdviceTable(language, worth, coaching, layout).lines();
  if (layout.played) lines += paragraph(kWasPlayed(language), layout.width, Style::Dim);
  lines += paragraph(text::mainReasonOf(language, worth, position, coaching), layout.width);
  if (worth.isExact()) return lines;
  const std::string error = text::decimal(language, std::max(worth.error(), 0.1), 1);
  return lines + paragraph(kAdviceIsEstimated(language, error), layout.width, Style::Dim);
}

}  // namespace yams::cli
