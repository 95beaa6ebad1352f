#include "core/g2048/grid_space.hpp"

#include "core/base/random.hpp"

namespace yams::g2048 {

std::uint64_t GridSpace::keyOf(const Board& board) {
  std::uint64_t key = 0;
  for (const Rank rank : board.ranks()) {
    key = mix(key ^ rank);
  }
  return key;
}

Replies<Board> GridSpace::replies(const Board& board) const {
  const auto reply = [&](Direction direction) -> Reply<Board> {
    const Board after = slid(board, direction);
    return {after, after == board ? kRuledOut : evaluation_->of(after)};
  };
  return {reply(Direction::Left), reply(Direction::Right), reply(Direction::Up),
          reply(Direction::Down)};
}

}  // namespace yams::g2048
