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
constexpr Phrase kNotGraded = tr("no dice, so not graded");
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
      if (!turn.isGraded()) lines += "  " + styled(Style::Dim, kNotGraded(language_)) + '\n';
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

  // A round that is not over shows where it stands. A long game takes several tables.
  std::string chances(const std::vector<solver::WinChances>& history, int width) const {
    constexpr int kRoundWidth = 4;
    constexpr int kLeastForNames = 8;
    std::vector<const solver::WinChances*> byRound(review_->turns.back().round + 1);
    for (std::size_t i = 0; i < review_->turns.size(); ++i) {
      byRound[review_->turns[i].round] = &history[i + 1];
    }
    const int rounds = static_cast<int>(byRound.size());
    const int tables = (rounds - 1) / std::max(1, (width - kLeastForNames) / kRoundWidth) + 1;
    const int abreast = (rounds - 1) / tables + 1;
    std::string lines;
    for (int first = 0; first < rounds; first += abreast) {
      const int end = std::min(first + abreast, rounds);
      TextTable table("<" + std::string(abreast, '>'));
      std::vector<std::string> headings{""};
      for (int round = first; round < end; ++round)
        headings.push_back(fmt::format("{:3}", round + 1));
      table.addHeadings(headings);
      for (Seat seat = 0; seat < std::ssize(names_); ++seat) {
        Row row{clipped(nameOf(seat), std::max(kLeastForNames, width - abreast * kRoundWidth))};
        for (int round = first; round < end; ++round)
          row.emplace_back(percentOf((*byRound[round])[seat]));
        table.addRow(row);
      }
      lines += table.text(1);
    }
    const std::string method = text::winChanceMethod(language_, review_->isExact());
    return section(kChances(language_), lines + paragraph(method, width, Style::Dim));
  }

 private:
  std::string nameOf(Seat seat) const { return clipped(names_[seat], kWidestNameInTable); }

  std::string titleOf(const solver::TurnReview& turn) const {
    return kReviewedTurn(language_, turn.round + 1, nameOf(turn.seat));
  }

  // Its columns are as wide as their longest possible words, so that all turns line up.
  std::string lineOf(const solver::Decision& decision) const {
    const int actionWidth = review_->rules.columnCount() == 1 ? 22 : 30;
    constexpr int kGradeWidth = 11;
    const Grade grade = decision.grade();
    const auto label = [&](const solver::Action& action) {
      return text::labelOf(language_, review_->rules, decision.position, action);
    };
    const std::string_view word = text::labelOf(language_, grade);
    const auto style = styleOf(grade);
    const std::string line = fmt::format("  {}  {} {}", decision.position.dice.toString(),
                                         padRight(label(decision.played), actionWidth),
                                         style ? styled(*style, word) : word);
    if (grade == Grade::Best) return line + '\n';
    return fmt::format("{}{}  {}\n", line,
                       padLeft(text::costOf(language_, decision),
                               kGradeWidth - widthOf(word) + (decision.isExact() ? 7 : 8)),
                       kBetter(language_, label(decision.best)));
  }

  Language language_;
  const solver::Review* review_;
  std::vector<std::string> names_;
};

}  // namespace

// The summary comes last, where a terminal leaves it in sight.
std::string reviewText(Language language, const solver::Worth& worth, const record::Report& report,
                       ReviewLayout layout) {
  const Match match = record::replay(report);
  const solver::Review review = solver::review(worth, match.game());
  const std::vector<std::string> names = text::displayNames(language, match.setup().players);
  const ReviewPrinter printer(language, review, names);

  std::string lines = paragraph(text::headline(language, review, names), layout.width, Style::Bold);
  for (const text::Note& note : text::notesOn(language, review, report)) {
    lines += paragraph(note.message, layout.width);
  }
  if (review.turns.empty()) return lines;
  lines += printer.figures() + printer.grades() + printer.costliest();
  if (names.size() > 1) lines += printer.chances(winChances(worth, match.game()), layout.width);
  return layout.everyDecision ? printer.turns() + '\n' + lines : lines;
}

std::string reviewText(Language language, const solver::Worth& worth, const Match& match,
                       ReviewLayout layout) {
  return reviewText(language, worth, record::check(record::write(match)), layout);
}

}  // namespace yams::cli
