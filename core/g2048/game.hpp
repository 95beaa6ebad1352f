// A game of 2048: a size, a seed and a log of moves.
//
// - Whatever the size, a game starts with two tiles, each a 2 or a 4.
// - After a move that changed the board, a tile appears (see spawn.hpp). A move that changes
//   nothing adds no tile, and is not logged.
// - Every merge adds its result to the score.
// - A 2048 tile wins, and the player may go on. The game is over when no move changes the board.
// - Undo has no limit, and never changes the tile that a move brings.
#pragma once

#include <optional>
#include <vector>

#include "core/g2048/board.hpp"
#include "core/g2048/spawn.hpp"

namespace yams::g2048 {

// What one move did.
struct Turn {
  Direction direction = Direction::Left;
  Slide slide;
  Tile spawned;
  Board board;        // With the new tile.
  bool wins = false;  // This move made the game's first 2048, even if it also ends the game.
};

// Plays a move that brings tile number `index` of the game `seed`; nothing if no tile can move.
std::optional<Turn> takeTurn(const Board& board, Direction direction, Seed seed,
                             std::uint64_t index);

class Game {
 public:
  Game(Size size, Seed seed);

  Size size() const { return board().size(); }
  Seed seed() const { return seed_; }
  const std::vector<Direction>& moves() const { return moves_; }

  const Board& board() const { return now_.board; }
  Points score() const { return now_.score; }
  bool won() const { return board().won(); }
  bool over() const { return board().over(); }

  // Nothing, and no change, if no tile can move that way.
  std::optional<Turn> play(Direction direction);

  // Takes the last move back and returns it; nothing at the start of the game.
  std::optional<Direction> undo();

 private:
  struct State {
    Board board;
    Points score = 0;
  };

  Seed seed_;
  std::vector<Direction> moves_;
  State now_;
  std::vector<State> checkpoints_;  // So that undo replays a few moves, not the whole game.
};

}  // namespace yams::g2048
