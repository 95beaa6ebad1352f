#include "core/analysis/win_chances.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <utility>

namespace yams::solver {
namespace {

// The most work for a forecast. With an exact table and no joker, it covers any seven open boxes.
constexpr int kChancesWorkBudget = 4000;

class Forecaster {
 public:
  explicit Forecaster(const Bots& bots) : worth_(&bots.worth()), bots_(&bots) {}

  // For one player's turns so far, as a game of their own.
  FinalScore of(const Game& alone) const {
    const int total = alone.card(0).total();
    const Sheet sheet = sheetOf(alone.card(0));
    if (forecastWork(alone.rules(), sheet, Aim::BestAverage) <= kChancesWorkBudget) {
      const Forecast forecast = bots_->winModel().forecasts().of(sheet);
      return FinalScore(total + forecast.certain, forecast.rest);
    }
    if (worth_->isExact()) return FinalScore(total, estimate(alone));
    return FinalScore::bellCurve(total + worth_->expected(sheet),
                                 bots_->winModel().variance().of(sheet));
  }

 private:
  int playOut(const Game& alone, Seed seed) const {
    Match match({.rules = alone.rules(), .players = {Player{}}, .seed = seed}, alone);
    while (!match.game().finished()) bots_->playTurn(BotLevel::Expert, match);
    return match.game().card(0).total() - alone.card(0).total();
  }

  Distribution estimate(const Game& alone) const {
    std::array<int, kPlayouts> endings{};
    double shift = worth_->expected(sheetOf(alone.card(0)));
    for (int i = 0; i < kPlayouts; ++i) {
      endings[i] = playOut(alone, i);
      shift -= static_cast<double>(endings[i]) / kPlayouts;
    }
    // An ending that falls between two scores is shared between them.
    const int least =
        static_cast<int>(std::floor(*std::min_element(endings.begin(), endings.end()) + shift));
    std::vector<float> odds;
    for (const int ending : endings) {
      const double points = ending + shift - least;
      const auto below = static_cast<std::size_t>(points);
      const auto part = static_cast<float>(points - std::floor(points));
      odds.resize(std::max(odds.size(), below + 2));
      odds[below] += 1 - part;
      odds[below + 1] += part;
    }
    return Distribution(odds, least);
  }

  const Worth* worth_;
  const Bots* bots_;
};

WinChances resultOf(const Game& game) {
  WinChances shares(game.playerCount());
  const std::vector<Seat> best = winners(game.cards());
  for (const Seat seat : best) shares[seat] = 1.0 / static_cast<double>(best.size());
  return shares;
}

}  // namespace

std::vector<WinChances> winChances(const Bots& bots, const Game& game) {
  if (game.playerCount() == 1) return std::vector(game.turnCount() + 1, WinChances{1});

  const Forecaster forecaster(bots);
  std::vector<Game> alone(game.playerCount(), Game(game.rules(), 1));
  std::vector<std::optional<FinalScore>> scores(game.playerCount(), forecaster.of(alone[0]));
  const auto cards = game.cards();
  const bool allLeft =
      std::all_of(cards.begin(), cards.end(), [](auto& card) { return card.hasLeft(); });
  const auto chancesNow = [&] {
    for (Seat seat = 0; seat < game.playerCount(); ++seat) {
      if (!cards[seat].hasLeft() || alone[seat].turnCount() < game.turnsOf(seat)) continue;
      scores[seat] = allLeft ? std::optional(FinalScore(cards[seat].total())) : std::nullopt;
    }
    return chancesOf(scores);
  };

  std::vector<WinChances> history{chancesNow()};
  Scoreboard board(game.rules(), game.playerCount());
  const bool isDuel = game.playerCount() == 2 && !cards[0].hasLeft() && !cards[1].hasLeft();
  for (Turn turn : game.turns()) {
    board.step(turn);
    const Seat seat = std::exchange(turn.seat, 0);
    [[maybe_unused]] const auto refusal = alone[seat].play(turn);
    assert(!refusal);
    scores[seat] = forecaster.of(alone[seat]);
    WinChances& chances = history.emplace_back(chancesNow());
    if (const auto exact = isDuel ? bots.winModel().exactChance(board) : std::nullopt) {
      chances[board.seat()] = *exact;
      chances[1 - board.seat()] = 1 - *exact;
    }
  }
  if (game.finished()) history.back() = resultOf(game);
  return history;
}

}  // namespace yams::solver
