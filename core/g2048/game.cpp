#include "core/g2048/game.hpp"

#include <cstddef>
#include <utility>

namespace yams::g2048 {
namespace {

constexpr std::size_t kStartingTiles = 2;
constexpr std::size_t kMovesBetweenCheckpoints = 128;

}  // namespace

std::optional<Turn> takeTurn(const Board& board, Direction direction, Seed seed,
                             std::uint64_t index) {
  Slide moved = slide(board, direction);
  if (!moved.moved) return std::nullopt;
  Board after = moved.board;
  const Tile spawned = spawn(after, seed, index);
  after.put(spawned);
  return Turn{direction, std::move(moved), spawned, after, after.won() && !board.won()};
}

Game::Game(Size size, Seed seed) : seed_(seed), now_{Board(size)} {
  for (std::size_t index = 0; index < kStartingTiles; ++index) {
    now_.board.put(spawn(now_.board, seed, index));
  }
}

std::optional<Turn> Game::play(Direction direction) {
  std::optional<Turn> turn = takeTurn(board(), direction, seed_, kStartingTiles + moves_.size());
  if (!turn) return std::nullopt;
  if (moves_.size() % kMovesBetweenCheckpoints == 0) checkpoints_.push_back(now_);
  moves_.push_back(direction);
  now_ = {turn->board, now_.score + turn->slide.gained};
  return turn;
}

std::optional<Direction> Game::undo() {
  if (moves_.empty()) return std::nullopt;
  const Direction undone = moves_.back();
  now_ = checkpoints_.back();
  checkpoints_.pop_back();
  const auto kept = static_cast<std::ptrdiff_t>(checkpoints_.size() * kMovesBetweenCheckpoints);
  const std::vector<Direction> again(moves_.begin() + kept, moves_.end() - 1);
  moves_.erase(moves_.begin() + kept, moves_.end());
  for (const Direction direction : again) play(direction);
  return undone;
}

}  // namespace yams::g2048
