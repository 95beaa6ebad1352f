#include "native_cli/print/review.hpp"

#include <algorithm>
#include <cmath>

#include "core/analysis/win_chances.hpp"
#include "core/analysis/winning.hpp"
#include "core/record/writer.hpp"
#include "core/text/game_text.hpp"
#include "core/text/reason_text.hpp"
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

constexpr Phrase kCostliest = tr("Costliest decisions");
constexpr Phrase kChances = tr("Chance to win after each round, in %");
constexpr Phrase kReviewedTurn = tr("Round {0}, {1}");
constexpr Phrase kTurnLuck = tr("luck {0}");
constexpr Phrase kNotGraded = tr("no dice, so not graded");
constexpr Phrase kBetter = tr("best: {0}");
constexpr Phrase kBetterToWin = tr("to win: {0}");
constexpr Phrase kStart = trIn("the score expected at the start", "Start");
constexpr Phrase kLuck = tr("+ Luck");
constexpr Phrase kLost = tr("- Lost");
constexpr Phrase kTotal = tr("= Total");

// One line of 24 is left for the prompt.
constexpr int kSummaryLines = 23;

int lineCountOf(std::string_view lines) {
  return static_cast<int>(std::count(lines.begin(), lines.end(), '\n'));
}

std::optional<Style> styleOf(const solver::Decision& decision) {
  const Grade grade = decision.grade();
  if (decision.isPlayToWin()) return Style::Green;
  if (decision.costsChance() && grade <= Grade::Fine) return Style::Yellow;
  if (grade == Grade::Best) return Style::Green;
  if (grade == Grade::Inaccuracy) return Style::Yellow;
  return grade == Grade::Fine ? std::nullopt : std::optional(Style::Red);
}

// Only a certainty reads as 0 or 100.
std::string barePercentOf(double chance) {
  const long percent = std::lround(100 * chance);
  if (percent == 0 && chance > 0) return "<1";
  return percent == 100 && chance < 1 ? ">99" : std::to_string(percent);
}

class ReviewPrinter {
 public:
  ReviewPrinter(Language language, const solver::Worth& worth, const solver::Review& review,
                std::vector<std::string> names, const ReviewLayout& layout)
      : language_(language),
        worth_(&worth),
        review_(&review),
        names_(std::move(names)),
        layout_(layout) {}

  std::string turns() const {
    std::string lines;
    for (const solver::TurnReview& turn : review_->turns) {
      if (!isShown(turn.seat)) continue;
      const std::string luck = kTurnLuck(language_, text::luckOf(language_, turn.luck));
      lines += styled(Style::Bold, titleOf(turn)) + "  " + styled(Style::Dim, luck) + '\n';
      for (const solver::Decision& decision : turn.decisions) {
        lines += lineOf(decision);
        if (decision.isPlayToWin() || !decision.isSound()) lines += reasonLines(decision);
      }
      if (!turn.isGraded()) lines += "  " + styled(Style::Dim, kNotGraded(language_)) + '\n';
    }
    return lines;
  }

  // Luck and skill, and how many decisions got each mark.
  std::string figures() const {
    TextTable table("<>>>>>>>>>>");
    std::vector<std::string> headings{"", kStart(language_), kLuck(language_), kLost(language_),
                                      kTotal(language_)};
    for (const Grade grade : solver::kGrades) headings.emplace_back(text::markOf(grade));
    headings.emplace_back(text::kPlayToWinMark);
    table.addHeadings(headings);
    for (Seat seat = 0; seat < std::ssize(names_); ++seat) {
      if (!isShown(seat)) continue;
      const text::Figures shown = text::figuresOf(language_, *review_, seat);
      Row row{nameOf(seat), shown.start, shown.luck, shown.lost, {shown.total, Style::Bold}};
      const solver::MarkCounts counts = markCounts(*review_, seat);
      for (const int count : counts.grades) row.emplace_back(std::to_string(count));
      row.emplace_back(std::to_string(counts.playsToWin));
      table.addRow(row);
    }
    return '\n' + table.text();
  }

  std::string legend() const {
    std::string line;
    for (const Grade grade : solver::kGrades) {
      line += fmt::format("{} {}  ", text::markOf(grade), text::labelOf(language_, grade));
    }
    line += fmt::format("{} {}", text::kPlayToWinMark, text::kPlayToWin(language_));
    return styled(Style::Dim, clipped(line, layout_.width)) + '\n';
  }

  // As many as fit in so many lines.
  std::string costliest(int room) const {
    std::string lines;
    for (const solver::DecisionRef decision : costliestOf(*review_, layout_.only)) {
      const std::string more =
          lines + titleOf(*decision.turn) + '\n' + lineOf(*decision) + reasonLines(*decision);
      if (lineCountOf(section(kCostliest(language_), more)) > room) break;
      lines = more;
    }
    return section(kCostliest(language_), lines);
  }

  // A round that is not over shows where it stands. A long game takes several tables.
  std::string chances(const std::vector<solver::WinChances>& history) const {
    const int width = layout_.width;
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
        if (!isShown(seat)) continue;
        Row row{clipped(nameOf(seat), std::max(kLeastForNames, width - abreast * kRoundWidth))};
        for (int round = first; round < end; ++round)
          row.emplace_back(barePercentOf((*byRound[round])[seat]));
        table.addRow(row);
      }
      lines += table.text(1);
    }
    return section(kChances(language_), lines);
  }

 private:
  bool isShown(Seat seat) const { return seat == layout_.only.value_or(seat); }

  std::string nameOf(Seat seat) const { return clipped(names_[seat], kWidestNameInTable); }

  std::string titleOf(const solver::TurnReview& turn) const {
    return kReviewedTurn(language_, turn.round + 1, nameOf(turn.seat));
  }

  // Its columns are as wide as their longest possible words, so that all turns line up.
  std::string lineOf(const solver::Decision& decision) const {
    const int actionWidth = review_->rules.columnCount() == 1 ? 22 : 30;
    constexpr int kGradeWidth = 11;
    const auto label = [&](const solver::Action& action) {
      return text::labelOf(language_, review_->rules, decision.position, action);
    };
    const std::string_view word = text::labelOf(language_, decision);
    const auto style = styleOf(decision);
    const std::string move = fmt::format("  {}  {} ", decision.position.dice.toString(),
                                         padRight(label(decision.played), actionWidth));
    std::string cost;
    if (decision.cost > 0) {
      cost = ' ' + padLeft(text::costOf(language_, decision),
                           kGradeWidth - widthOf(word) + (decision.isExact() ? 6 : 7));
    }
    const std::string line = move + (style ? styled(*style, word) : std::string(word)) + cost;
    if (decision.advised() == decision.played) return line + '\n';
    const std::string better =
        (decision.costsChance() ? kBetterToWin : kBetter)(language_, label(decision.advised()));
    const int used = widthOf(move) + widthOf(word) + widthOf(cost);
    return line + (used + 2 + widthOf(better) <= layout_.width ? "  " : "\n         ") + better +
           '\n';
  }

  std::string reasonLines(const solver::Decision& decision) const {
    std::string lines;
    for (const std::string& line :
         wrapped(text::reasonOf(language_, *worth_, decision), layout_.width - 2)) {
      lines += "  " + styled(Style::Dim, line) + '\n';
    }
    return lines;
  }

  Language language_;
  const solver::Worth* worth_;
  const solver::Review* review_;
  std::vector<std::string> names_;
  ReviewLayout layout_;
};

// Each on one line, where they do not fit whole in so many lines.
std::string notesText(const std::vector<text::Note>& notes, int width, int room) {
  std::string whole;
  std::string cut;
  for (const text::Note& note : notes) {
    whole += paragraph(note.message, width);
    if (lineCountOf(cut) < room) cut += clipped(note.message, width) + '\n';
  }
  return lineCountOf(whole) <= room ? whole : cut;
}

}  // namespace

// The summary comes last, where a terminal leaves it in sight. Its parts take the lines that are
// left in this order: the figures, the notes, the marks' legend, the costliest, the chances.
std::string reviewText(Language language, const solver::Bots& bots, const record::Report& report,
                       ReviewLayout layout) {
  const Match match = record::replay(report);
  const solver::Review review = reviewToWin(bots.winModel(), match.game());
  const std::vector<std::string> names = text::displayNames(language, match.setup().players);
  const ReviewPrinter printer(language, bots.worth(), review, names, layout);

  const std::string figures = review.turns.empty() ? "" : printer.figures();
  std::string summary =
      paragraph(text::headline(language, review, names), layout.width, Style::Bold);
  const auto room = [&] { return kSummaryLines - lineCountOf(summary); };
  summary += notesText(text::notesOn(language, review, report), layout.width,
                       room() - lineCountOf(figures));
  if (review.turns.empty()) return summary;
  summary += figures;
  if (room() > 0) summary += printer.legend();
  summary += printer.costliest(room());
  std::string before = printer.turns();
  if (names.size() > 1) {
    const std::string chances = printer.chances(winChances(bots, match.game()));
    (lineCountOf(chances) <= room() ? summary : before) += chances;
    before += '\n' + paragraph(text::winChanceMethod(language, review.isExact()), layout.width,
                               Style::Dim);
  }
  return layout.everyDecision ? before + '\n' + summary : summary;
}

std::string reviewText(Language language, const solver::Bots& bots, const Match& match,
                       ReviewLayout layout) {
  return reviewText(language, bots, record::check(record::write(match)), layout);
}

}  // namespace yams::cli
