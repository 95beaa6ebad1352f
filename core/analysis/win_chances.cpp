#include "core/analysis/win_chances.hpp"

#include <algorithm>
#include <cmath>

#include "core/bots/bots.hpp"
#include "core/bots/rivals.hpp"

namespace yams::solver {
namespace {

// The most work for an exact forecast. Under rules with no joker, it covers any seven open boxes.
constexpr int kChancesWorkBudget = 4000;

// One player's turns so far, as a game of their own, and the points that are still to come.
struct PlayerForecast {
  Game alone;
  Distribution toCome = {};

  const ScoreCard& card() const { return alone.card(0); }
};

class Forecaster {
 public:
  explicit Forecaster(const Table& table)
      : table_(&table), bots_(table), exact_(table, Aim::BestAverage) {}

  Distribution of(const Game& alone) const {
    const CardState& card = alone.card(0).state();
    const bool quick = forecastWork(alone.rules(), card, Aim::BestAverage) <= kChancesWorkBudget;
    return quick ? exact_.of(card) : estimate(alone);
  }

 private:
  int playOut(const Game& alone, Seed seed) const {
    Match match({.rules = alone.rules(), .players = {Player{}}, .seed = seed}, alone);
    while (!match.game().finished()) bots_.playTurn(BotLevel::Expert, match);
    return match.game().card(0).total() - alone.card(0).total();
  }

  Distribution estimate(const Game& alone) const {
    std::array<int, kPlayouts> endings{};
    double shift = table_->expected(alone.card(0).state());
    for (int i = 0; i < kPlayouts; ++i) {
      endings[i] = playOut(alone, i);
      shift -= static_cast<double>(endings[i]) / kPlayouts;
    }
    // An ending that falls between two scores is shared between them.
    std::vector<float> odds;
    for (const int ending : endings) {
      const double points = std::max(0.0, ending + shift);
      const auto below = static_cast<std::size_t>(points);
      const auto part = static_cast<float>(points - std::floor(points));
      odds.resize(std::max(odds.size(), below + 2));
      odds[below] += 1 - part;
      odds[below + 1] += part;
    }
    return Distribution(odds);
  }

  const Table* table_;
  Bots bots_;
  Forecasts exact_;
};

WinChances chancesOf(const std::vector<PlayerForecast>& players) {
  WinChances chances;
  double sum = 0;
  for (const PlayerForecast& own : players) {
    Rivals rivals;
    for (const PlayerForecast& other : players) {
      if (&other != &own) rivals.add(other.card().total(), other.toCome);
    }
    sum += chances.emplace_back(rivals.chanceOf(own.card().total(), own.toCome));
  }
  // A tie of three has counted as three halves.
  for (double& chance : chances) chance /= sum;
  return chances;
}

}  // namespace

std::vector<WinChances> winChances(const Table& table, const Game& game) {
  if (game.playerCount() == 1) return std::vector(game.turnCount() + 1, WinChances{1});

  const Forecaster forecaster(table);
  const Game empty(game.rules(), 1);
  std::vector<PlayerForecast> players(game.playerCount(), {empty, forecaster.of(empty)});
  std::vector<WinChances> history{chancesOf(players)};
  for (int index = 0; index < game.turnCount(); ++index) {
    Turn turn = game.turns()[index];
    turn.seat = 0;
    PlayerForecast& player = players[game.seatOf(index)];
    [[maybe_unused]] const auto refusal = player.alone.play(turn);
    assert(!refusal);
    player.toCome = forecaster.of(player.alone);
    history.push_back(chancesOf(players));
  }
  return history;
}

}  // namespace yams::solver
