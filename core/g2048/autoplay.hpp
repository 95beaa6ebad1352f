// Whole games played by the hint, and what they add up to.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/g2048/game.hpp"
#include "core/g2048/search.hpp"

namespace yams::g2048 {

struct Autoplay {
  Nodes budget = kDefaultBudget;
  std::optional<Rank> until;  // A game stops at this tile, or else when it is over.
};

struct Outcome {
  Rank largest = kEmpty;
  Points score = 0;
  std::uint64_t moves = 0;
  Nodes nodes = 0;
};

Outcome playOut(Game game, Searcher& searcher, const Autoplay& settings);

// A share of games, with its 95% confidence interval.
struct Share {
  double observed = 0;
  double low = 0;
  double high = 0;
};

// Sums over one game or more.
class Tally {
 public:
  void add(const Outcome& outcome);

  std::size_t games() const { return largest_.size(); }
  std::uint64_t moves() const { return moves_; }
  Nodes nodes() const { return nodes_; }
  Points meanScore() const { return score_ / games(); }

  // The largest tile of the worst game, and of the best.
  Rank worst() const;
  Rank best() const;

  // The games that made this tile or a larger one.
  Share reached(Rank rank) const;

 private:
  std::vector<Rank> largest_;
  Points score_ = 0;
  std::uint64_t moves_ = 0;
  Nodes nodes_ = 0;
};

}  // namespace yams::g2048
