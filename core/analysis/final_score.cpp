#include "core/analysis/final_score.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/bots/rivals.hpp"
#include "core/bots/score_variance.hpp"

namespace yams::solver {
namespace {

// Scores that range wider, as with boxes of 1,000 points, are compared in steps of several points.
constexpr int kMostScoreSteps = 1024;

// On each side of its mean, in standard deviations.
constexpr double kBellReach = 4;

int stepOf(double score, int step) { return static_cast<int>(std::floor(score / step)); }

}  // namespace

FinalScore::FinalScore(int certain, Distribution toCome)
    : certain_(certain), toCome_(std::move(toCome)) {}

FinalScore FinalScore::bellCurve(double mean, double variance) {
  FinalScore score(0);
  score.bell_ = {mean, variance};
  return score;
}

int FinalScore::width() const {
  if (!bell_) return toCome_.most() - toCome_.least();
  return static_cast<int>(2 * kBellReach * std::sqrt(bell_->variance));
}

Distribution FinalScore::inSteps(int step) const {
  const double least = bell_ ? bell_->mean - width() / 2.0 : certain_ + toCome_.least();
  const int first = stepOf(least, step);
  std::vector<float> odds(stepOf(least + width(), step) - first + 2);
  if (!bell_) {
    int score = certain_ + toCome_.least();
    for (const Distribution::Weight weight : toCome_.weights()) {
      odds[stepOf(score++, step) - first] += weight;
    }
    return Distribution(odds, first);
  }
  double above = 1;
  for (int i = 0; i < std::ssize(odds); ++i) {
    const double end = (first + i + 1) * step - 0.5;
    const double beyond =
        i + 1 < std::ssize(odds) ? chanceAboveZero(bell_->mean - end, bell_->variance) : 0;
    odds[i] = static_cast<float>(std::exchange(above, beyond) - beyond);
  }
  return Distribution(odds, first);
}

WinChances chancesOf(std::span<const std::optional<FinalScore>> players) {
  int step = 1;
  for (const auto& player : players)
    step = std::max(step, player ? player->width() / kMostScoreSteps + 1 : 1);
  std::vector<Distribution> scores;
  for (const auto& player : players)
    scores.push_back(player ? player->inSteps(step) : Distribution());

  WinChances chances(players.size());
  double sum = 0;
  for (std::size_t own = 0; own < players.size(); ++own) {
    if (!players[own]) continue;
    Rivals rivals;
    for (std::size_t other = 0; other < players.size(); ++other) {
      if (other != own && players[other]) rivals.add(0, scores[other]);
    }
    sum += chances[own] = rivals.chanceOf(0, scores[own]);
  }
  // A tie of three has counted as three halves.
  for (double& chance : chances) chance /= sum;
  return chances;
}

}  // namespace yams::solver
