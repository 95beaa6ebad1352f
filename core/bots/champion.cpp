#include "core/bots/champion.hpp"

#include "core/bots/rivals.hpp"

namespace yams::solver {
namespace {

// The most work for one move, as forecastWork counts it. It does not depend on what is already
// worked out, so that the move does not either.
constexpr int kWorkBudget = 6000;

// Points count only where the chances are all but equal, as when the game is won or lost anyway.
constexpr double kPointsForAWin = 20'000;

}  // namespace

Champion::Champion(const Worth& worth)
    : bestAverage_(worth, Aim::BestAverage), eachTarget_(worth, Aim::EachTarget) {}

const Forecasts* Champion::ownForecasts(const Game& game) const {
  int budget = kWorkBudget;
  for (Seat seat = 0; seat < game.playerCount(); ++seat) {
    if (seat == game.seat()) continue;
    budget -= forecastWork(game.rules(), game.card(seat).state(), Aim::BestAverage);
  }
  const CardState& own = game.card(game.seat()).state();
  if (forecastWork(game.rules(), own, Aim::EachTarget) <= budget) return &eachTarget_;
  return forecastWork(game.rules(), own, Aim::BestAverage) <= budget ? &bestAverage_ : nullptr;
}

std::optional<Goal> Champion::goalIn(const Game& game) const {
  const Forecasts* const own = game.playerCount() > 1 ? ownForecasts(game) : nullptr;
  if (own == nullptr) return std::nullopt;

  Rivals rivals;
  for (Seat seat = 0; seat < game.playerCount(); ++seat) {
    const ScoreCard& card = game.card(seat);
    if (seat != game.seat()) rivals.add(card.total(), bestAverage_.of(card.state()));
  }
  const int total = game.card(game.seat()).total();
  return [own, total, rivals = std::move(rivals)](const Ending& ending, double expected) {
    const double chance = rivals.chanceOf(total + ending.gain, own->of(ending.column.card));
    return kPointsForAWin * chance + expected;
  };
}

}  // namespace yams::solver
