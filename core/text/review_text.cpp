#include "core/text/review_text.hpp"

#include <algorithm>
#include <cmath>

#include "core/analysis/win_chances.hpp"
#include "core/text/advice_text.hpp"
#include "core/text/game_text.hpp"
#include "core/text/reason_text.hpp"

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
constexpr Phrase kSeemsBest = tr("That looks like the best move.");
constexpr Phrase kTooClose = tr("{0}: it is too close to the best to tell.");
constexpr Phrase kEstimatedVerdict = tr("{0}: this gives up about {1}.");
constexpr Phrase kPlayedToWin = tr("A play to win: it gives up {0} for a better chance to win.");
constexpr Phrase kBestForPoints = tr("That is best for points, but not for winning.");
constexpr Phrase kChanceGivenUp = tr("{0} Chance to win given up: {1}.");
constexpr Phrase kWinCost = tr("-{0} to win");
constexpr Phrase kCommentToWin = tr("{0} The best move to win: {1}.");
constexpr Phrase kComment = tr("{0} The best move: {1}.");

constexpr Phrase kLastDiceOnly = tr(
    "Where the record holds only a turn’s last dice, only the choice of box is reviewed, and the "
    "rest of the turn counts as luck.");
constexpr Phrase kTurnsWithoutDice =
    tr("A turn that was written without its dice is not graded, and counts as luck.");
constexpr Phrase kCardsCutShort =
    tr("Where a card was left unfinished, its start is lower by what its open boxes were worth.");
constexpr Phrase kReviewIsEstimated =
    tr("These rules have no exact solution, so the start, the luck, the costs and the chances are "
       "estimates. Each cost may be off by {0}, which the grades allow for.");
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

constexpr Phrase kMethodOfEstimates = tr(
    "Each player is taken to play on for the best average score. The spread of their final score "
    "is worked out for the last few boxes. Before that it is a bell curve, centred on the "
    "estimated average. A tie shares the win.");

constexpr Phrase kMethodForTwo =
    tr("{0} In the last two rounds of a game for two, both play to win, and the chance is exact.");

std::string pointsOf(Language language, double points, int digits) {
  return (points < 2 ? kUnderTwoPoints : kCostInPoints)(language,
                                                        decimal(language, points, digits));
}

double toTenths(double value) { return std::round(value * 10) / 10; }

std::string verdictByPoints(Language language, const solver::Decision& decision) {
  const std::string_view grade = labelOf(language, decision.grade());
  if (decision.isPlayToWin()) {
    return kPlayedToWin(language, pointsOf(language, std::max(decision.cost, 0.1), 1));
  }
  if (decision.cost == 0 && decision.costsChance()) return kBestForPoints(language);
  if (decision.cost == 0) return (decision.isExact() ? kBestMove : kSeemsBest)(language);
  if (decision.isExact()) {
    return kVerdict(language, grade, pointsOf(language, std::max(decision.cost, 0.01), 2));
  }
  if (decision.cost <= decision.error) return kTooClose(language, grade);
  return kEstimatedVerdict(language, grade, pointsOf(language, std::max(decision.cost, 0.1), 1));
}

}  // namespace

std::string_view labelOf(Language language, Grade grade) {
  return kGradeLabels[static_cast<int>(grade)].in(language);
}

std::string_view markOf(Grade grade) { return kGradeMarks[static_cast<int>(grade)]; }

std::string rangeOf(Language language, Grade grade, double error) {
  const auto limit = [&](double cost) {
    return pointsOf(language, cost + error, cost + error == std::floor(cost) ? 0 : 1);
  };
  switch (grade) {
    case Grade::Best: return kNoLoss(language);
    case Grade::Fine: return kUnder(language, limit(solver::kFineLimit));
    case Grade::Inaccuracy: return kUnder(language, limit(solver::kInaccuracyLimit));
    case Grade::Mistake: return kUnder(language, limit(solver::kMistakeLimit));
    case Grade::Blunder: break;
  }
  return kOrMore(language, limit(solver::kMistakeLimit));
}

std::string labelOf(Language language, const Rules& rules, const solver::Position& position,
                    const solver::Action& action) {
  const auto* score = std::get_if<solver::Score>(&action);
  if (score == nullptr) return labelOf(language, rules, action);
  return kBoxFor(language, labelOf(language, rules, score->cell),
                 solver::pointsIn(rules, position.sheet, score->cell, position.dice).score);
}

std::string costOf(Language language, const solver::Decision& decision) {
  return costOf(language, decision.cost, decision.isExact());
}

std::string winCostOf(Language language, const solver::Decision& decision) {
  return kWinCost(language, percentOf(language, decision.win->cost));
}

std::string_view labelOf(Language language, const solver::Decision& decision) {
  return decision.isPlayToWin() ? kPlayToWin.in(language) : labelOf(language, decision.grade());
}

std::string verdictOn(Language language, const solver::Decision& decision) {
  std::string verdict = verdictByPoints(language, decision);
  if (!decision.costsChance()) return verdict;
  return kChanceGivenUp(language, verdict, percentOf(language, decision.win->cost));
}

std::string commentOn(Language language, const Rules& rules, const solver::Decision& decision) {
  if (decision.advised() == decision.played) return verdictOn(language, decision);
  return (decision.costsChance() ? kCommentToWin : kComment)(
      language, verdictOn(language, decision),
      labelOf(language, rules, decision.position, decision.advised()));
}

std::string luckOf(Language language, double luck) {
  return (toTenths(luck) > 0 ? "+" : "") + decimal(language, toTenths(luck), 1);
}

Figures figuresOf(Language language, const solver::Review& review, Seat seat) {
  const double total = toTenths(review.players[seat].total);
  const double start = toTenths(review.players[seat].start);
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
  if (review.hasTurnWithoutDice()) notes.push_back({"no-dice", kTurnsWithoutDice(language)});
  if (review.isCutShort()) notes.push_back({"cut-short", kCardsCutShort(language)});
  if (!review.isExact()) {
    const std::string error = pointsOf(language, std::max(review.error, 0.1), 1);
    notes.push_back({"estimated", kReviewIsEstimated(language, error)});
  }
  return notes;
}

std::string winChanceMethod(Language language, bool exact) {
  return kMethodForTwo(language,
                       exact ? kMethod(language, solver::kPlayouts) : kMethodOfEstimates(language));
}

}  // namespace yams::text
