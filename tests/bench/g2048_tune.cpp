// Tunes the weights of the 2048 hint by self-play, with an evolution strategy.
//
//   g2048_tune GENERATIONS BUDGET TRIALS SPREAD RATE [WEIGHT...]
//
// Whole games are too slow a signal, so a trial plays only the stretch in which most games are
// lost: from an edge of large tiles to the 16384 tile. A generation tries mirrored pairs of random
// changes, TRIALS trials each, and moves the weights towards those that went further. It prints its
// mean `progress()` and the weights, in the order of `Weights`, which is also how to resume.
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <random>
#include <string>
#include <vector>

#include "core/g2048/search.hpp"

namespace yams::g2048 {
namespace {

constexpr int kPairs = 25;

struct Settings {
  Nodes budget;
  int trials;
  double spread;  // The standard deviation of a change to a weight's logarithm.
  double rate;    // How far a generation moves.
};

std::vector<int*> knobsOf(Weights& w) {
  std::vector<int*> knobs;
  for (Knots* knots : {&w.bulk, &w.zigzag, &w.uphill, &w.trap, &w.pair}) {
    for (int& knot : *knots) knobs.push_back(&knot);
  }
  knobs.insert(knobs.end(), {&w.innerZigzag, &w.innerUphill, &w.innerTrap, &w.innerPair,
                             &w.firstUphill, &w.lastUphill, &w.holeUphill, &w.distantPair, &w.loss,
                             &w.glanceMargin, &w.searchedMargin});
  return knobs;
}

// The logarithm of each weight, so that changes are proportional and weights stay positive.
using Genes = std::vector<double>;

Weights weightsOf(const Genes& genes) {
  Weights weights;
  const std::vector<int*> knobs = knobsOf(weights);
  for (std::size_t i = 0; i < knobs.size(); ++i) {
    *knobs[i] = static_cast<int>(std::lround(std::exp(genes[i])));
  }
  return weights;
}

// 1 for a trial that reaches the end, and up to a half for one that is lost on the way.
double progress(Searcher& searcher, Nodes budget, Seed seed) {
  constexpr Rank kGoal = 14;
  // A little past the goal, so that a merge which wrecks the board does not count.
  constexpr Points kFinish = pointsOf(kGoal) + 128;
  Board board;
  const int largeTiles = seed % 8 == 0 ? 2 : 3;
  for (int column = 0; column < largeTiles; ++column) {
    board.put({{0, column}, static_cast<Rank>(kGoal - 1 - column)});
  }
  const Points start = board.sum();
  for (std::uint64_t index = 0; board.sum() < kFinish; ++index) {
    board.put(spawn(board, seed, index));
    const std::optional<Direction> direction = searcher.hint(board, budget).direction;
    if (!direction) break;
    board = slid(board, *direction);
  }
  if (board.sum() >= kFinish && board.largest() == kGoal) return 1;
  return 0.5 * static_cast<double>(board.sum() - start) / static_cast<double>(kFinish - start);
}

double fitness(const Genes& genes, const Settings& settings, Seed firstSeed) {
  Searcher searcher(weightsOf(genes));
  double total = 0;
  for (int trial = 0; trial < settings.trials; ++trial) {
    total += progress(searcher, settings.budget, firstSeed + static_cast<Seed>(trial));
  }
  return total / settings.trials;
}

// Improves `genes` in place, and returns the mean fitness of the variants tried.
double evolve(Genes& genes, const Settings& settings, std::mt19937_64& random) {
  std::normal_distribution<double> normal(0, settings.spread);
  const Genes centre = genes;
  double total = 0;
  for (int pair = 0; pair < kPairs; ++pair) {
    Genes plus = centre;
    Genes minus = centre;
    for (std::size_t i = 0; i < centre.size(); ++i) {
      const double change = normal(random);
      plus[i] += change;
      minus[i] -= change;
    }
    const Seed seed = random();
    const double ahead = fitness(plus, settings, seed);
    const double behind = fitness(minus, settings, seed);
    for (std::size_t i = 0; i < centre.size(); ++i) {
      genes[i] += settings.rate * (ahead - behind) * (plus[i] - centre[i]) / kPairs;
    }
    total += ahead + behind;
  }
  return total / (2 * kPairs);
}

int tune(const std::vector<std::string>& arguments) {
  constexpr std::size_t kSettings = 5;
  Weights start;
  const std::vector<int*> knobs = knobsOf(start);
  const bool resumed = arguments.size() == kSettings + knobs.size();
  if (arguments.size() != kSettings && !resumed) {
    std::fputs("usage: g2048_tune GENERATIONS BUDGET TRIALS SPREAD RATE [WEIGHT...]\n", stderr);
    return 2;
  }
  const Settings settings{std::stoull(arguments[1]), std::stoi(arguments[2]),
                          std::stod(arguments[3]), std::stod(arguments[4])};
  Genes genes;
  for (std::size_t i = 0; i < knobs.size(); ++i) {
    genes.push_back(std::log(resumed ? std::stod(arguments[kSettings + i]) : *knobs[i]));
  }
  std::mt19937_64 random(std::random_device{}());
  for (int generation = 0; generation < std::stoi(arguments[0]); ++generation) {
    std::printf("%.3f ", evolve(genes, settings, random));
    for (const double gene : genes) std::printf(" %.0f", std::exp(gene));
    std::puts("");
    std::fflush(stdout);
  }
  return 0;
}

}  // namespace
}  // namespace yams::g2048

int main(int argc, char** argv) { return yams::g2048::tune({argv + 1, argv + argc}); }
