#include "core/text/training_text.hpp"

#include <algorithm>
#include <array>

#include "core/text/sheet_text.hpp"

namespace yams::text {
namespace {

constexpr std::array kThemeLabels{tr("Endings"), tr("What to strike"), tr("Straights"),
                                  tr("The bonus"), tr("Sets and sums")};
constexpr std::array kLevelLabels{tr("Beginner"), tr("Improver"), tr("Regular"),
                                  tr("Strong player"), trIn("level of a person", "Expert")};

constexpr Phrase kDrillSolved = tr("Solved.");
constexpr Phrase kDrillMissed = tr("Missed. It comes back tomorrow.");
constexpr Counted kSolvedAndKept =
    plural("Solved. It comes back in {0} day.", "Solved. It comes back in {0} days.");

constexpr Phrase kDailyTitle = tr("{0}, daily game of {1}");
constexpr Phrase kDailyScores = tr("Score {0} · expert {1} · points lost {2}");
constexpr Counted kDailyStreak = plural("{0} day in a row", "{0} days in a row");
constexpr int kSquaresALine = 20;

constexpr Counted kLevelReached = plural("{1}: {2} points lost in the last game.",
                                         "{1}: {2} points lost a game, over the last {0}.");
constexpr Phrase kNextLevel = tr("{0} The next level, {1}, starts at {2}.");
constexpr Counted kHelpedGames = plural("{0} game with a hint or an undo is left out.",
                                        "{0} games with a hint or an undo are left out.");
constexpr Counted kGamesWithoutRolls = plural("{0} game without all its rolls is left out.",
                                              "{0} games without all their rolls are left out.");
constexpr Phrase kProgressIsEstimated =
    tr("Under rules that have no exact solution, these figures are estimates.");

std::string_view squareOf(solver::Grade grade) {
  constexpr std::array kSquares{"🟩", "🟩", "🟨", "🟧", "🟥"};
  return kSquares[static_cast<int>(grade)];
}

}  // namespace

std::string_view labelOf(Language language, solver::Theme theme) {
  return kThemeLabels[static_cast<int>(theme)].in(language);
}

std::string_view labelOf(Language language, solver::Level level) {
  return kLevelLabels[static_cast<int>(level)].in(language);
}

std::string outcomeOf(Language language, const solver::Training& training,
                      const solver::Drill& drill, bool isSolved) {
  if (!isSolved) return kDrillMissed(language);
  for (const solver::KeptDrill& kept : training.drills) {
    if (kept.drill.isSameAs(drill)) return kSolvedAndKept(language, kept.due() - kept.tried);
  }
  return kDrillSolved(language);
}

std::string dailyLines(Language language, const Setup& setup, const solver::DailyResult& result,
                       int streak) {
  const std::string lost = (result.isExact ? "" : "≈ ") + decimal(language, result.lost, 1);
  std::string lines = kDailyTitle(language, titleOf(language, setup.rules), setup.date) + '\n' +
                      kDailyScores(language, result.total, result.expert, lost);
  for (int turn = 0; turn < std::ssize(result.turns); ++turn) {
    if (turn % kSquaresALine == 0) lines += '\n';
    lines += squareOf(result.turns[turn]);
  }
  return streak > 0 ? lines + '\n' + kDailyStreak(language, streak) : lines;
}

std::string standingOf(Language language, const solver::Progress& progress) {
  const auto games = static_cast<int>(std::min(progress.games.size(), solver::kGamesForALevel));
  std::string reached = kLevelReached(language, games, labelOf(language, progress.level),
                                      decimal(language, progress.lost, 1));
  if (progress.level == solver::Level::Expert) return reached;
  const int step = static_cast<int>(progress.level);
  return kNextLevel(language, reached, labelOf(language, static_cast<solver::Level>(step + 1)),
                    decimal(language, progress.steps[step], 1));
}

std::vector<std::string> notesOn(Language language, const solver::ProgressReport& report) {
  std::vector<std::string> notes;
  if (report.helped > 0) notes.push_back(kHelpedGames(language, report.helped));
  if (report.withoutRolls > 0) notes.push_back(kGamesWithoutRolls(language, report.withoutRolls));
  if (std::any_of(report.byRules.begin(), report.byRules.end(),
                  [](const solver::Progress& progress) { return !progress.isExact; })) {
    notes.push_back(kProgressIsEstimated(language));
  }
  return notes;
}

}  // namespace yams::text
