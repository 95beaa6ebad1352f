#include "core/analysis/simulation.hpp"

#include <algorithm>
#include <array>

namespace yams::solver {
namespace {

// Any number of players can share it evenly.
constexpr int kPartsOfAWin = 720'720;
static_assert(kMaxPlayers <= 16);

using PartsByPlayer = std::array<int, kMaxPlayers>;

// The player `first` has the first seat, and the others follow in their order.
void playGame(const Bots& bots, const Simulation& simulation, const Setup& setup, int first,
              SimulationResults& results, PartsByPlayer& parts) {
  const int count = static_cast<int>(simulation.players.size());
  const auto playerAt = [&](Seat seat) { return (first + seat) % count; };
  Match match(setup);
  const Game& game = match.game();
  while (!game.finished()) bots.playTurn(simulation.players[playerAt(game.seat())], match);

  for (Seat seat = 0; seat < count; ++seat) {
    results.players[playerAt(seat)].scores.add(game.card(seat).total());
  }
  const std::vector<Seat> best = winners(game.cards());
  for (const Seat seat : best) parts[playerAt(seat)] += kPartsOfAWin / std::ssize(best);
  ++(best.size() == 1 ? results.players[playerAt(best.front())].wins : results.ties);
  ++results.games;
}

}  // namespace

void SimulationResults::add(const SimulationResults& other) {
  games += other.games;
  ties += other.ties;
  for (std::size_t i = 0; i < players.size(); ++i) {
    players[i].scores.add(other.players[i].scores);
    players[i].wins += other.players[i].wins;
    players[i].parts += other.players[i].parts;
    players[i].partsByDeal.add(other.players[i].partsByDeal);
  }
}

double SimulationResults::shareOf(int player) const {
  return static_cast<double>(players[player].parts) / kPartsOfAWin / games;
}

std::optional<double> SimulationResults::shareMarginOf(int player) const {
  Sample deals = players[player].partsByDeal;
  if (deals.size() < 2) return std::nullopt;
  // A few deals that all end alike would claim certainty, so one is added at each extreme.
  const int wholeDeal = kPartsOfAWin * static_cast<int>(players.size());
  deals.add(0);
  deals.add(wholeDeal);
  return deals.margin().value_or(wholeDeal) / wholeDeal;
}

SimulationResults simulate(const Bots& bots, const Simulation& simulation, int begin, int end) {
  const int count = static_cast<int>(simulation.players.size());
  SimulationResults results(simulation);
  Setup setup{.rules = bots.rules(), .players = std::vector<Player>(count)};
  for (int deal = begin; deal < end; ++deal) {
    setup.seed = derive(simulation.seed, deal);
    const int games = std::min(count, simulation.games - deal * count);
    PartsByPlayer parts{};
    for (int first = 0; first < games; ++first) {
      playGame(bots, simulation, setup, first, results, parts);
    }
    for (int player = 0; player < count; ++player) {
      results.players[player].parts += parts[player];
      if (games == count) results.players[player].partsByDeal.add(parts[player]);
    }
  }
  return results;
}

}  // namespace yams::solver
