#include "native_cli/print/review.hpp"

#include <algorithm>
#include <cmath>

#include "core/analysis/win_chances.hpp"
#include "core/record/writer.hpp"
#include "core/text/game_text.hpp"
#include "core/text/review_text.hpp"
#include "native_cli/print/table.hpp"
#include "native_cli/system/columns.hpp"

namespace yams::cli {
namespace {

using solver::Grade;
using text::Language;
using text::Phrase;
using text::tr;
using text::trIn;
using Row = std::vector<TextTable::Cell>;

constexpr Phrase kLuckAndSkill = tr("Luck and skill");
constexpr Phrase kDecisions = tr("Decisions");
constexpr Phrase kCostliest = tr("Costliest decisions");
constexpr Phrase kChances = tr("Chance to win after each round, in %");
constexpr Phrase kReviewedTurn = tr("Round {0}, {1}");
constexpr Phrase kTurnLuck = tr("luck {0}");
constexpr Phrase kBetter = tr("best: {0}");
constexpr Phrase kStart = trIn("the score expected at the start", "Start");
constexpr Phrase kLuck = tr("+ Luck");
constexpr Phrase kLost = tr("- Lost");
constexpr Phrase kTotal = tr("= Total");

std::optional<Style> styleOf(Grade grade) {
  if (grade == Grade::Best) return Style::Green;
  if (grade == Grade::Inaccuracy) return Style::Yellow;
  return grade == Grade::Fine ? std::nullopt : std::optional(Style::Red);
}

// Only a certainty reads as 0 or 100.
std::string percentOf(double chance) {
  const long percent = std::lround(100 * chance);
  if (percent == 0 && chance > 0) return "<1";
  return percent == 100 && chance < 1 ? ">99" : std::to_string(percent);
}

class ReviewPrinter {
 public:
  ReviewPrinter(Language language, const solver::Review& review, std::vector<std::string> names)
      : language_(language), review_(&review), names_(std::move(names)) {}

  std::string turns() const {
    std::string lines;
    for (const solver::TurnReview& turn : review_->turns) {
      const std::string luck = kTurnLuck(language_, text::luckOf(language_, turn.luck));
      lines += styled(Style::Bold, titleOf(turn)) + "  " + styled(Style::Dim, luck) + '\n';
      for (const solver::Decision& decision : turn.decisions) lines += lineOf(decision);
    }
    return lines;
  }

  std::string figures() const {
    TextTable table("<>>>>");
    table.addHeadings(
        {"", kStart(language_), kLuck(language_), kLost(language_), kTotal(language_)});
    for (Seat seat = 0; seat < std::ssize(names_); ++seat) {
      const text::Figures shown = text::figuresOf(language_, *review_, seat);
      table.addRow({nameOf(seat), shown.start, shown.luck, shown.lost, {shown.total, Style::Bold}});
    }
    return section(kLuckAndSkill(language_), table.text());
  }

  std::string grades() const {
    TextTable table("<>>>>>");
    std::vector<std::string> headings{""};
    for (const Grade grade : solver::kGrades)
      headings.emplace_back(text::labelOf(language_, grade));
    table.addHeadings(headings);
    for (Seat seat = 0; seat < std::ssize(names_); ++seat) {
      Row row{nameOf(seat)};
      for (const int count : gradeCounts(*review_, seat)) row.emplace_back(std::to_string(count));
      table.addRow(row);
    }
    return section(kDecisions(language_), table.text());
  }

  std::string costliest() const {
    std::string lines;
    for (const solver::DecisionRef decision : solver::costliest(*review_)) {
      lines += titleOf(*decision.turn) + '\n' + lineOf(*decision);
    }
    return section(kCostliest(language_), lines);
  }

  // A round that is not over shows where it stands.
  std::string chances(const std::vector<solver::WinChances>& history, int width) const {
    constexpr int kRoundWidth = 4;
    const int turnCount = static_cast<int>(review_->turns.size());
    const int rounds = review_->turns.back().round + 1;
    TextTable table("<" + std::string(rounds, '>'));
    std::vector<std::string> headings{""};
    for (int round = 1; round <= rounds; ++round) headings.push_back(fmt::format("{:3}", round));
    table.addHeadings(headings);
    for (Seat seat = 0; seat < std::ssize(names_); ++seat) {
      Row row{clipped(nameOf(seat), std::max(8, width - rounds * kRoundWidth))};
      for (int round = 1; round <= rounds; ++round) {
        row.emplace_back(percentOf(history[std::min<int>(round * names_.size(), turnCount)][seat]));
      }
      table.addRow(row);
    }
    const std::string method = paragraph(text::winChanceMethod(language_), width, Style::Dim);
    return section(kChances(language_), table.text(1) + method);
  }

 private:
  std::string nameOf(Seat seat) const { return clipped(names_[seat], kWidestNameInTable); }

  std::string titleOf(const solver::TurnReview& turn) const {
    return kReviewedTurn(language_, turn.round + 1, nameOf(turn.seat));
  }

  // Its columns are as wide as their longest possible words, so that all turns line up.
  std::string lineOf(const solver::Decision& decision) const {
    constexpr int kActionWidth = 22;
    constexpr int kGradeWidth = 11;
    const Grade grade = solver::gradeOf(decision.cost);
    const auto label = [&](const solver::Action& action) {
      return text::labelOf(language_, review_->rules, decision.position, action);
    };
    const std::string_view word = text::labelOf(language_, grade);
    const auto style = styleOf(grade);
    const std::string line = fmt::format("  {}  {} {}", decision.position.dice.toString(),
                                         padRight(label(decision.played), kActionWidth),
                                         style ? styled(*style, word) : word);
    if (grade == Grade::Best) return line + '\n';
    return fmt::format("{}{}  {}\n", line,
                       padLeft(text::costOf(language_, decision), kGradeWidth - widthOf(word) + 7),
                       kBetter(language_, label(decision.best)));
  }

  Language language_;
  const solver::Review* review_;
  std::vector<std::string> names_;
};

}  // namespace

// The summary comes last, where a terminal leaves it in sight.
std::string reviewText(Language language, const solver::Worth& table, const record::Report& report,
                       ReviewLayout layout) {
  const Match match = record::replay(report);
  const solver::Review review = solver::review(table, match.game());
  const std::vector<std::string> names = text::displayNames(language, match.setup().players);
  const ReviewPrinter printer(language, review, names);

  std::string lines = paragraph(text::headline(language, review, names), layout.width, Style::Bold);
  for (const text::Note& note : text::notesOn(language, review, report)) {
    lines += paragraph(note.message, layout.width);
  }
  if (review.turns.empty()) return lines;
  lines += printer.figures() + printer.grades() + printer.costliest();
  if (names.size() > 1) lines += printer.chances(winChances(table, match.game()), layout.width);
  return layout.everyDecision ? printer.turns() + '\n' + lines : lines;
}

std::string reviewText(Language language, const solver::Worth& table, const Match& match,
                       ReviewLayout layout) {
  return reviewText(language, table, record::check(record::write(match)), layout);
}

}  // namespace yams::cli
