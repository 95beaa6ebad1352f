#include "core/text/review_text.hpp"

#include <algorithm>
#include <cmath>

#include "core/analysis/win_chances.hpp"
#include "core/text/advice_text.hpp"
#include "core/text/game_text.hpp"

namespace yams::text {
namespace {

using solver::Grade;

constexpr std::array kGradeLabels{trIn("grade of a move", "Best"), tr("Fine"), tr("Inaccuracy"),
                                  tr("Mistake"), tr("Blunder")};
constexpr std::array kGradeMarks{"!", "=", "?!", "?", "??"};

constexpr Phrase kNoLoss = tr("nothing lost");
constexpr Phrase kUnder = tr("under {0}");
constexpr Phrase kOrMore = tr("{0} or more");
constexpr Phrase kUnderTwoPoints = trIn("under two, with decimals", "{0} points");
constexpr Phrase kCostInPoints = tr("{0} points");

constexpr Phrase kBoxFor = tr("{0} for {1}");
constexpr Phrase kBestMove = tr("That is the best move.");
constexpr Phrase kVerdict = tr("{0}: this gives up {1}.");
constexpr Phrase kComment = tr("{0} The best move: {1}.");

constexpr Phrase kLastDiceOnly = tr(
    "Where the record holds only a turn’s last dice, only the choice of box is reviewed, and the "
    "rest of the turn counts as luck.");
constexpr Phrase kReviewOfUnfinished =
    tr("The game is not over, so each total is the final score to expect from here.");
constexpr Phrase kStopped =
    tr("The record is invalid, and {0}’s turn in round {1} cannot be replayed. The review stops "
       "there, and each total is the final score to expect from there.");
constexpr Phrase kRecomputed =
    tr("The record is invalid. Its scores are recomputed from the dice.");

constexpr Phrase kMethod = tr(
    "Each player is taken to play on for the best average score. The spread of their final score "
    "is exact for about the last seven boxes. Before that it comes from {0} simulated endings, "
    "centred on the exact average. A tie shares the win.");

std::string pointsOf(Language language, double points, int digits) {
  return (points < 2 ? kUnderTwoPoints : kCostInPoints)(language,
                                                        decimal(language, points, digits));
}

double toTenths(double value) { return std::round(value * 10) / 10; }

}  // namespace

std::string_view labelOf(Language language, Grade grade) {
  return kGradeLabels[static_cast<int>(grade)].in(language);
}

std::string_view markOf(Grade grade) { return kGradeMarks[static_cast<int>(grade)]; }

std::string rangeOf(Language language, Grade grade) {
  switch (grade) {
    case Grade::Best: return kNoLoss(language);
    case Grade::Fine: return kUnder(language, pointsOf(language, solver::kFineLimit, 1));
    case Grade::Inaccuracy:
      return kUnder(language, pointsOf(language, solver::kInaccuracyLimit, 0));
    case Grade::Mistake: return kUnder(language, pointsOf(language, solver::kMistakeLimit, 0));
    case Grade::Blunder: break;
  }
  return kOrMore(language, pointsOf(language, solver::kMistakeLimit, 0));
}

std::string labelOf(Language language, const Rules& rules, const solver::Position& position,
                    const solver::Action& action) {
  const auto* score = std::get_if<solver::Score>(&action);
  if (score == nullptr) return labelOf(language, rules, action);
  return kBoxFor(language, labelOf(language, rules, score->cell),
                 rules.worth(position.sheet.card(), position.dice, score->cell.box).score);
}

std::string costOf(Language language, const solver::Decision& decision) {
  return costOf(language, solver::Option{decision.played, 0, decision.cost});
}

std::string verdictOn(Language language, const solver::Decision& decision) {
  const Grade grade = solver::gradeOf(decision.cost);
  if (grade == Grade::Best) return kBestMove(language);
  return kVerdict(language, labelOf(language, grade),
                  pointsOf(language, std::max(decision.cost, 0.01), 2));
}

std::string commentOn(Language language, const Rules& rules, const solver::Decision& decision) {
  if (decision.cost == 0) return verdictOn(language, decision);
  return kComment(language, verdictOn(language, decision),
                  labelOf(language, rules, decision.position, decision.best));
}

std::string luckOf(Language language, double luck) {
  return (toTenths(luck) > 0 ? "+" : "") + decimal(language, toTenths(luck), 1);
}

Figures figuresOf(Language language, const solver::Review& review, Seat seat) {
  const double total = toTenths(review.players[seat].total);
  const double start = toTenths(review.start);
  const double lost = toTenths(review.players[seat].lost);
  return {.total = decimal(language, total, review.finished ? 0 : 1),
          .start = decimal(language, start, 1),
          .luck = luckOf(language, total - start + lost),
          .lost = decimal(language, lost, 1)};
}

std::vector<Note> notesOn(Language language, const solver::Review& review,
                          const record::Report& report) {
  std::vector<Note> notes;
  const std::size_t reviewed = review.turns.size();
  const bool stopped = reviewed < report.judgement.turns.size();
  if (stopped) {
    const std::vector<std::string> names = displayNames(language, report.record->setup.players);
    notes.push_back({"invalid", kStopped(language, names[reviewed % names.size()],
                                         reviewed / names.size() + 1)});
  } else if (report.verdict != record::Verdict::Valid) {
    notes.push_back({"invalid", kRecomputed(language)});
  }
  if (!review.finished && !stopped) notes.push_back({"unfinished", kReviewOfUnfinished(language)});
  if (review.hasLastDiceOnly()) notes.push_back({"last-dice-only", kLastDiceOnly(language)});
  return notes;
}

std::string winChanceMethod(Language language) { return kMethod(language, solver::kPlayouts); }

}  // namespace yams::text
