#include "core/g2048/search.hpp"

#include <algorithm>

#include "core/g2048/grid_space.hpp"

namespace yams::g2048 {
namespace {

constexpr int kMaxSteps = 24;

// The most that new tiles can add within the horizon: the last one may be a 4.
constexpr Points kHeadroom = (kMaxSteps + 1) * pointsOf(kTwo);

// Games are lost when large tiles that cannot merge yet leave little room. With each such tile
// fewer, the board gets half as many nodes.
Nodes allowanceFor(const Board& board, Nodes budget) {
  constexpr Rank kLarge = 6;
  constexpr int kCrampedRoom = 9;
  constexpr int kMaxHalvings = 5;
  const auto ranks = board.ranks();
  const auto room = std::count_if(ranks.begin(), ranks.end(), [](Rank r) { return r < kLarge; });
  return budget >> std::clamp(static_cast<int>(room) - kCrampedRoom, 0, kMaxHalvings);
}

// The first of the best moves.
template <class Position>
Direction choice(const Replies<Position>& replies) {
  const auto lower = [](const auto& a, const auto& b) { return a.value < b.value; };
  const auto best = std::max_element(replies.begin(), replies.end(), lower);
  return kDirections[static_cast<std::size_t>(best - replies.begin())];
}

// Rules out the moves that trail the best by more than `margin`, and counts those that remain.
template <class Position>
int narrow(Replies<Position>& replies, Value margin) {
  const Value threshold = thresholdOf(replies, margin);
  int contenders = 0;
  for (Reply<Position>& reply : replies) {
    if (reply.value >= threshold) {
      ++contenders;
    } else {
      reply.value = kRuledOut;
    }
  }
  return contenders;
}

}  // namespace

Searcher::Searcher(const Weights& weights)
    : weights_(weights), evaluation_(weights), bitboards_(evaluation_) {}

Hint Searcher::hint(const Board& board, Nodes budget) {
  const Nodes allowance = allowanceFor(board, budget);
  if (const std::optional<Bitboard> bitboard = toBitboard(board, kHeadroom)) {
    return deepen(bitboards_, *bitboard, allowance);
  }
  // A node of the general path is slower, by about the number of cells. On a large board with much
  // room, even one step is too much, and the evaluation alone decides.
  const Nodes share = allowance / board.ranks().size();
  const Nodes oneMove = 2 * kDirections.size() * board.emptyCells().size();
  return deepen(GridSpace(evaluation_), board, share < oneMove ? 0 : share);
}

// Searches one step further each round, while the choice is open and the round is likely to fit.
template <class Space>
Hint Searcher::deepen(const Space& space, const typename Space::Position& root, Nodes allowance) {
  constexpr Nodes kGrowthPerRound = 3;
  constexpr int kStepsBeforeTrust = 3;
  auto replies = space.replies(root);
  if (bestValue(replies) == kRuledOut) return {};

  const Value lost = bestValue(replies) - weights_.loss;
  Expectimax<Space> search(space, table_, {allowance, lost, weights_.glanceMargin});
  Hint hint{choice(replies)};
  while (hint.steps < kMaxSteps && kGrowthPerRound * search.nodes() < allowance) {
    const bool trusted = hint.steps >= kStepsBeforeTrust;
    if (narrow(replies, trusted ? weights_.searchedMargin : weights_.loss) == 1) break;
    search.appraise(replies, hint.steps + 1);
    if (search.exhausted()) break;
    hint.direction = choice(replies);
    ++hint.steps;
  }
  hint.nodes = search.nodes();
  return hint;
}

}  // namespace yams::g2048
