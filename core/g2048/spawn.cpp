#include "core/g2048/spawn.hpp"

namespace yams::g2048 {

Tile spawn(const Board& board, Seed seed, std::uint64_t index) {
  const std::vector<Cell> cells = board.emptyCells();
  const Seed draws = derive(seed, index);
  const std::uint32_t place =
      uniformBelow(static_cast<std::uint32_t>(cells.size()), derive(draws, 0));
  const bool two = uniformBelow(kAllOdds, derive(draws, 1)) < kOddsOfTwo;
  return {cells[place], two ? kTwo : kFour};
}

}  // namespace yams::g2048
