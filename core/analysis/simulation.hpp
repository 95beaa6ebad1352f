// Bots against each other.
//
// Games come in deals, as in duplicate bridge: a deal is one seed, played once for each turn of the
// players around the table. Each player so has every seat, and every seat's dice, which takes much
// of the luck out of a comparison.
//
// A deal depends only on its number, and results add up in any order, so a front end may share the
// deals among threads.
#pragma once

#include <cstdint>
#include <vector>

#include "core/analysis/sample.hpp"
#include "core/bots/bots.hpp"

namespace yams::solver {

struct Simulation {
  std::vector<BotLevel> players;  // 1 to kMaxPlayers.
  int games = 0;
  Seed seed = 0;

  // The last one may be cut short.
  int dealCount() const { return (games - 1) / static_cast<int>(players.size()) + 1; }
};

struct SimulatedPlayer {
  Sample scores;
  int wins = 0;            // Outright.
  std::int64_t parts = 0;  // Wins and shares of ties, in parts of a win.
  Sample partsByDeal;      // Of the whole deals.

  bool operator==(const SimulatedPlayer&) const = default;
};

struct SimulationResults {
  explicit SimulationResults(const Simulation& simulation) : players(simulation.players.size()) {}

  void add(const SimulationResults& other);

  // A player's wins as a share of the games, from 0 to 1. Those who tie share the win.
  double shareOf(int player) const;

  // Half of that share's 95% confidence interval, from two whole deals on.
  std::optional<double> shareMarginOf(int player) const;

  bool operator==(const SimulationResults&) const = default;

  int games = 0;
  int ties = 0;
  std::vector<SimulatedPlayer> players;  // In the simulation's order.
};

// Plays the deals from `begin` to `end`.
SimulationResults simulate(const Bots& bots, const Simulation& simulation, int begin, int end);

}  // namespace yams::solver
