// The hint: which move to play, by an expectimax search that deepens until its budget is spent.
//
// The answer depends on the board and the budget alone: not on the seed, the clock, the platform
// or earlier searches.
#pragma once

#include <optional>

#include "core/g2048/bitboard_space.hpp"
#include "core/g2048/expectimax.hpp"

namespace yams::g2048 {

// The most nodes for one move. Only a cramped board gets them all.
inline constexpr Nodes kDefaultBudget = 500'000;

struct Hint {
  std::optional<Direction> direction;  // Nothing when the game is over.
  Nodes nodes = 0;                     // How many were searched.
  int steps = 0;                       // How many new 2s ahead the search looked.

  friend bool operator==(const Hint&, const Hint&) = default;
};

// Holds the search's tables, which take some milliseconds to build: keep it between moves.
class Searcher {
 public:
  explicit Searcher(const Weights& weights = {});

  Hint hint(const Board& board, Nodes budget = kDefaultBudget);

 private:
  template <class Space>
  Hint deepen(const Space& space, const typename Space::Position& root, Nodes allowance);

  Weights weights_;
  Evaluation evaluation_;
  BitboardSpace bitboards_;
  TranspositionTable table_;
};

}  // namespace yams::g2048
